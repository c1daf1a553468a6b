package project

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tetris/game"
	"tetris/internal/arena"
	"tetris/internal/session/opponent"
)

func TestTheManualsBotPlays(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(root, "docs", "bots.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(page), "package main")
	code, _, _ := strings.Cut(rest, "```")
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "my-bot.go"), []byte("package main"+code), 0o600); err != nil {
		t.Fatal(err)
	}
	goTool(t, dir, "build", "my-bot.go")

	bot, err := opponent.New("tbp:"+filepath.Join(dir, "my-bot"), time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	defer bot.Close()
	// The well holds 50 pieces, so lasting takes clears.
	match := arena.Match{Mode: game.Versus, Players: []*opponent.Opponent{bot}, Games: 1, Pieces: 80}
	result, err := match.Play(t.Context(), func(g arena.Game) {
		if g.Forfeit != nil {
			t.Error(g.Forfeit)
		}
	})
	if err != nil || result.Draws != 1 || result.Sides[0].Pieces != match.Pieces {
		t.Errorf("got %+v, %v", result, err)
	}
}
