package tbp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"time"

	"tetris/internal/tbp/awake"
	"tetris/internal/text/clean"
	"tetris/robot"
)

// timeouts says how long a bot may keep us waiting.
type timeouts struct {
	// greeting is for starting up, answer for each move beyond its thinking
	// time, and noMoves for a bot that has been asked too early to find one.
	greeting, answer, noMoves time.Duration
}

// Bot is a robot.Player that asks another program. The program starts at the
// first request, and again at the next request after it has failed.
type Bot struct {
	// ShowStderr, if set before the first request, is given each line of the
	// program's standard error, cleaned, on another goroutine.
	ShowStderr func(line string)

	command  []string
	think    time.Duration
	timeouts timeouts

	requests chan request
	// open ends at Close, and done once the program is gone.
	open  context.Context
	close context.CancelFunc
	done  chan struct{}
}

type request struct {
	position robot.Position
	// reply has room for the answer, so that the asker may walk away.
	reply chan result
}

type result struct {
	moves []robot.Move
	err   error
}

// NewBot returns a bot that has think for each move. The command is split at
// spaces, honouring quotes, and goes through no shell. Call Close when done.
func NewBot(command string, think time.Duration) (*Bot, error) {
	words, err := splitCommand(command)
	if err != nil {
		return nil, err
	}
	b := &Bot{
		command: words, think: think,
		timeouts: timeouts{greeting: 5 * time.Second, answer: 2 * time.Second, noMoves: time.Second / 4},
		requests: make(chan request), done: make(chan struct{}),
	}
	b.open, b.close = context.WithCancel(context.Background())
	go b.serve()
	return b, nil
}

// Moves implements robot.Player. If ctx ends first there is no answer. Any
// other error is the program's fault, and is worded to follow its name.
func (b *Bot) Moves(ctx context.Context, p robot.Position) ([]robot.Move, error) {
	q := request{p, make(chan result, 1)}
	for asking := b.requests; ; asking = nil {
		select {
		case asking <- q:
		case a := <-q.reply:
			return a.moves, a.err
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-b.open.Done():
			return nil, errors.New("it has been closed")
		}
	}
}

// Close ends the program and all that it started. It takes a moment at most.
func (b *Bot) Close() {
	b.close()
	<-b.done
}

// serve has every conversation with the program, so that a request that was
// given up never leaves one half finished.
func (b *Bot) serve() {
	defer close(b.done)
	// On Linux the program is tied to the life of the thread that starts it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	var running *program
	for {
		select {
		case q := <-b.requests:
			var a result
			if running == nil {
				running, a.err = b.greet()
			}
			if a.err == nil {
				a.moves, a.err = b.ask(running, &q.position)
			}
			if a.err != nil && running != nil {
				running, a.err = nil, running.fail(a.err)
			}
			q.reply <- a
		case <-b.open.Done():
			if running != nil {
				running.quit()
			}
			return
		}
	}
}

// greet starts the program and agrees on the rules.
func (b *Bot) greet() (*program, error) {
	p, err := launch(b.command, b.ShowStderr)
	if err != nil {
		return nil, err
	}
	defer p.watch(b.open, b.timeouts.greeting)()
	if _, err := p.await(infoType); err != nil {
		return p, err
	}
	if err := p.send(rulesMessage{header{rulesType}, sevenBag}); err != nil {
		return p, err
	}
	_, err = p.await(readyType)
	return p, err
}

// ask starts and stops the program for each move: bots think in the background
// all the while between the two, and this gives each the same time.
func (b *Bot) ask(p *program, position *robot.Position) ([]robot.Move, error) {
	defer p.watch(b.open, b.think+b.timeouts.answer)()
	if err := p.send(stateOf(position).start()); err != nil {
		return nil, err
	}
	awake.Sleep(b.open, b.think)
	var suggestion suggestionMessage
	for patience := b.timeouts.noMoves; ; {
		var err error
		patience -= awake.Measure(func() { suggestion, err = p.suggest() })
		if err != nil {
			return nil, err
		}
		if len(suggestion.Moves) > 0 || patience < 0 {
			break
		}
		patience -= awake.Measure(func() { time.Sleep(time.Millisecond) })
	}
	if err := p.send(header{stopType}); err != nil {
		return nil, err
	}
	return readSuggestion(suggestion.Moves, position)
}

func (p *program) suggest() (suggestion suggestionMessage, err error) {
	if err := p.send(header{suggestType}); err != nil {
		return suggestion, err
	}
	line, err := p.await(suggestionType)
	if err != nil {
		return suggestion, err
	}
	if err := json.Unmarshal(line, &suggestion); err != nil {
		return suggestion, fmt.Errorf("its suggestion cannot be read: %s", clean.Short(err.Error(), 200))
	}
	return suggestion, nil
}
