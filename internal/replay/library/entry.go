package library

import (
	"fmt"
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

// Who is Players in words, with the person's name if they gave one.
func (e *Entry) Who() string {
	switch name := e.Seats[0].Name; {
	case e.People:
		return "Two people"
	case name == "" || e.Players() == Robot:
		return e.Players().String()
	case e.Players() == Both:
		return fmt.Sprintf("%s + robot", name)
	default:
		return name
	}
}

// Headline says in a few words how the game went, by its mode's own measure.
func (e *Entry) Headline() string {
	goal := e.Mode.Goal()
	switch {
	case !e.Playable:
		return "Unreadable"
	case e.Wells > 1:
		return e.matchHeadline()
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

func (e *Entry) matchHeadline() string {
	winner, decided := e.Winner()
	names := [2]string{e.Title(0), e.Title(1)}
	byForfeit := decided && e.Seats[1-winner].Forfeited
	// Only a person against a robot goes without saying.
	if e.People || e.Seats[0].Bot != "" && e.Players() == Robot {
		switch {
		case byForfeit:
			return fmt.Sprintf("%s beat %s by forfeit", names[winner], names[1-winner])
		case decided:
			return fmt.Sprintf("%s beat %s", names[winner], names[1-winner])
		case e.Outcome == game.ToppedOut:
			return fmt.Sprintf("%s drew with %s", names[0], names[1])
		}
		return fmt.Sprintf("%s against %s", names[0], names[1])
	}
	switch {
	case byForfeit && winner == 0:
		return fmt.Sprintf("Beat %s by forfeit", names[1])
	case decided && winner == 0:
		return fmt.Sprintf("Beat %s", names[1])
	case decided:
		return fmt.Sprintf("Lost to %s", names[1])
	case e.Outcome == game.ToppedOut:
		return fmt.Sprintf("Drew with %s", names[1])
	}
	return fmt.Sprintf("Against %s", names[1])
}

// Abandoned reports whether the player gave the game up, by a restart or
// otherwise, before it had a result worth a look.
func (e *Entry) Abandoned() bool {
	const fewPieces = 30
	_, decided := e.Winner()
	if e.Ending != replay.Finished || e.Outcome != game.Playing || decided || e.Given || e.Seats[0].Bot != "" {
		return false
	}
	return e.Mode.Goal() != game.Goal{} || e.Seats[0].Pieces+e.Seats[1].Pieces < fewPieces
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
	case e.Abandoned():
		return "abandoned"
	case e.Unranked() != "":
		return "unranked: " + e.Unranked()
	}
	return e.Handicaps()
}
