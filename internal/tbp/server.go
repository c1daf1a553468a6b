package tbp

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"tetris/internal/fileio/plaintext"
	"tetris/robot"
)

// Server offers a player to a frontend, as a bot.
type Server struct {
	Player        robot.Player
	Name, Version string
	// Think is how long the player searches, from when a position arrives.
	Think time.Duration
	// Warn is told of each message that could not be used.
	Warn func(error)

	// state is nil until a start, and again after a stop or a message that spoils it.
	state  *state
	search *search
}

// search is a player's thinking about one position, beside the reading of messages.
type search struct {
	cancel context.CancelFunc
	done   chan struct{}
	moves  []robot.Move
	err    error
}

// Serve answers the messages of in until a quit or their end.
func (s *Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	defer s.stopSearch()
	err := send(out, infoMessage{header{infoType}, s.Name, s.Version, "the tetris project", []string{"randomizer"}})
	lines := bufio.NewScanner(plaintext.NewReader(in))
	lines.Buffer(nil, maxMessageBytes)
	for number := 1; err == nil && lines.Scan(); number++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		what, bad := typeOf(line)
		switch what {
		case quitType:
			return nil
		case rulesType:
			err = send(out, header{readyType})
		case suggestType:
			err = s.suggest(out)
		case startType, playType, newPieceType, stopType:
			bad = s.update(ctx, what, line)
		}
		if bad != nil {
			s.Warn(fmt.Errorf("line %d: %w", number, bad))
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line is over the limit of %d MiB: send one message a line", maxMessageBytes>>20)
	}
	return errors.Join(err, lines.Err())
}

// update changes the position and starts to think about the new one.
func (s *Server) update(ctx context.Context, what messageType, line []byte) (err error) {
	deadline := time.Now().Add(s.Think)
	s.stopSearch()
	switch {
	case what == startType:
		s.state, err = readStart(line)
	case what == stopType || s.state == nil:
		s.state = nil
	case what == playType:
		err = s.state.play(line)
	default:
		err = s.state.addPiece(line)
	}
	if err != nil {
		s.state = nil
		return fmt.Errorf("bad %s: %w; there are no moves until the next start", what, err)
	}
	if s.state != nil {
		s.startSearch(ctx, deadline)
	}
	return nil
}

func (s *Server) startSearch(ctx context.Context, deadline time.Time) {
	position, alive := s.state.position()
	if !alive {
		return
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	thought := &search{cancel: cancel, done: make(chan struct{})}
	s.search = thought
	go func() {
		defer close(thought.done)
		thought.moves, thought.err = s.Player.Moves(ctx, position)
		faceAsReached(thought.moves, &position.Board)
	}()
}

func (s *Server) stopSearch() {
	if s.search != nil {
		s.search.cancel()
		<-s.search.done
		s.search = nil
	}
}

// suggest waits for the search. Without a position it still answers, so that
// no frontend is left waiting.
func (s *Server) suggest(out io.Writer) error {
	answer := suggestionMessage{header{suggestionType}, []move{}}
	if s.search != nil {
		<-s.search.done
		if s.search.err != nil {
			return s.search.err
		}
		for _, m := range s.search.moves {
			answer.Moves = append(answer.Moves, moveOf(m))
		}
	}
	return send(out, answer)
}
