package main

import (
	"strings"
	"testing"
)

func TestABreakMustBeNamedWithItsPackage(t *testing.T) {
	breaks := []string{"- ./game.Setup.Alone: removed\n", "- ./robot.(*Robot).Style: removed\n", "- package tetris/robot/train: removed\n"}
	if err := unnamed(breaks, "`game.Setup.Alone`, `robot.Robot.Style` and `train`"); err != nil {
		t.Error(err)
	}
	if err := unnamed(breaks, "`game.Setup`, `Style` and train"); err == nil || strings.Count(err.Error(), "does not name") != 3 {
		t.Errorf("got %v", err)
	}
}

func TestAnExampleThatPrintsSomethingElseFails(t *testing.T) {
	programs, err := examplesIn("a_test.go", `package a_test
import ("fmt"; "tetris/game")
func Example() {
	fmt.Println(game.Sprint)
	// Output: ultra
}`)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir("../../..")
	if err := runAll(t.Context(), programs, t.TempDir()); err == nil || !strings.Contains(err.Error(), `it prints "sprint\n"`) {
		t.Errorf("got %v", err)
	}
}
