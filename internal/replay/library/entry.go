package library

import (
	"time"

	"tetris/board"
	"tetris/game"
	"tetris/internal/replay"
	"tetris/internal/text/phrase"
	"tetris/piece"
)

// Entry is one file of the library.
type Entry struct {
	Path     string
	Size     int64
	Modified time.Time
	replay.Summary
	Thumbnail Thumbnail
	// Problem says what is wrong with the file, if anything.
	Problem string
	// Playable is false if the problem leaves nothing to watch. Of the summary
	// only Started then means anything.
	Playable bool

	Favourite bool
	// InUse says that some window is playing the game now.
	InUse bool
}

// Thumbnail is the visible part of a well. It holds a byte a cell, by rows
// from the floor: zero if empty, or else one more than the kind.
type Thumbnail string

func thumbnailOf(w *board.Well) Thumbnail {
	cells := make([]byte, board.Width*min(w.Board().Top(), board.Visible))
	for i := range cells {
		if kind, filled := w.At(i%board.Width, i/board.Width); filled {
			cells[i] = byte(kind) + 1
		}
	}
	return Thumbnail(cells)
}

// At is like the Well method of that name.
func (t Thumbnail) At(x, y int) (kind piece.Kind, filled bool) {
	if i := y*board.Width + x; i < len(t) && t[i] != 0 {
		return piece.Kind(t[i] - 1), true
	}
	return piece.None, false
}

// Players says who played a game's first seat.
type Players uint8

// The players.
const (
	You Players = iota
	Robot
	Both
)

// String returns a word or three for a list.
func (p Players) String() string { return [...]string{"You", "Robot", "You + robot"}[p] }

// Players says who played.
func (e *Entry) Players() Players {
	switch {
	case !e.Assisted:
		return You
	case e.RobotPieces == e.Stats.Pieces:
		return Robot
	default:
		return Both
	}
}

// Headline says in a few words how the game went, by its mode's own measure.
func (e *Entry) Headline() string {
	goal := e.Mode.Goal()
	switch {
	case !e.Playable:
		return "Unreadable"
	case e.Opponent != "":
		return [...]string{game.Playing: "Against ", game.ToppedOut: "Lost to ", game.ReachedGoal: "Beat "}[e.Outcome] + phrase.Opponent(e.Opponent)
	case goal.Race() && e.Outcome == game.ReachedGoal:
		return phrase.Stopwatch(e.Stats.Ticks)
	case goal.Lines > 0:
		return phrase.Number(e.Stats.Lines) + " of " + phrase.Number(goal.Lines) + " lines"
	case goal.Garbage > 0:
		return phrase.Number(e.Stats.Dug) + " of " + phrase.Number(goal.Garbage) + " rows"
	default:
		return phrase.Count(e.Stats.Score, "point")
	}
}

// Remark says what is unusual about the game, or is empty.
func (e *Entry) Remark() string {
	switch {
	case e.Problem != "":
		return e.Problem
	case e.InUse:
		return "being played"
	case e.Ending == replay.AtLimit:
		return "stops at the recording limit"
	case e.Ending != replay.Finished:
		return "unfinished"
	case e.Unranked() != "":
		return "unranked: " + e.Unranked()
	}
	return ""
}
