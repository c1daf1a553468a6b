package training

import (
	"testing"

	"tetris/robot/internal/roster"
)

func BenchmarkDeepRound(b *testing.B) {
	course, _ := DeepCourseFor(roster.Versus)
	trainer := NewDeep(DeepPlan{Course: course, Rounds: 1000}, nil)
	for b.Loop() {
		trainer.RunRound(1)
	}
}
