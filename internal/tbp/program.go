package tbp

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"tetris/internal/tbp/awake"
	"tetris/internal/text/clean"
)

// quitGrace is how long a program has to go by itself.
const quitGrace = 100 * time.Millisecond

var (
	errGone  = errors.New("it stopped listening and answering")
	errFlood = fmt.Errorf("it flooded its output with over %d bytes and no answer", maxMessageBytes)
)

// program is a bot's process.
type program struct {
	cmd    *exec.Cmd
	in     io.Writer
	lines  *bufio.Scanner
	stderr stderr
	// kill ends the process and its own children, and frees whoever waits on them.
	kill func()
	// ended closes once the process is gone and its standard error has been read.
	ended chan struct{}
	// awaited names the answer that is due, and overdue the time that it was not given in.
	awaited messageType
	overdue time.Duration
}

func launch(command []string, showStderr func(string)) (*program, error) {
	p := &program{cmd: exec.Command(command[0], command[1:]...), stderr: stderr{show: showStderr}, ended: make(chan struct{})}
	// Wait would close a StdoutPipe with the program's last messages unread.
	out, theirOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirOut.Close()
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = theirOut, &p.stderr, quitGrace
	in, err := p.cmd.StdinPipe()
	if err != nil {
		return nil, errors.Join(err, out.Close())
	}
	killAll, err := startProcessGroup(p.cmd)
	if err != nil {
		_ = out.Close()
		return nil, fmt.Errorf("it cannot be started (%w): check the command after \"tbp:\"", err)
	}
	killAll = sync.OnceFunc(killAll)
	p.in, p.lines = in, bufio.NewScanner(out)
	p.lines.Buffer(nil, maxMessageBytes)
	p.kill = sync.OnceFunc(func() {
		killAll()
		_, _ = in.Close(), out.Close()
	})
	// A child may hold the output open, so the end of that does not tell when the program ends.
	go func() {
		_ = p.cmd.Wait() // ProcessState has how it ended.
		killAll()        // Later the group's number could be another's.
		p.stderr.endLine()
		close(p.ended)
		time.AfterFunc(quitGrace, p.kill) // A child may have left the group.
	}()
	return p, nil
}

// watch kills the program if ctx ends or the limit passes before the returned
// function is called.
func (p *program) watch(ctx context.Context, limit time.Duration) (stop func()) {
	watching, cancel := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		if awake.Sleep(watching, limit) || ctx.Err() != nil {
			p.overdue = limit
			p.kill()
		}
	})
	return func() {
		cancel()
		watcher.Wait()
	}
}

func (p *program) send(message any) error {
	if send(p.in, message) != nil {
		return errGone
	}
	return nil
}

// await returns the next message of a type, passing over all else. The line
// is good until the next call.
func (p *program) await(want messageType) ([]byte, error) {
	p.awaited = want
	for read := 0; p.lines.Scan(); {
		line := p.lines.Bytes()
		switch what, _ := typeOf(line); what {
		case want:
			return line, nil
		case errorType:
			var refusal errorMessage
			_ = json.Unmarshal(line, &refusal) // It refuses, whether or not it can say why.
			return nil, fmt.Errorf("it refuses to play, for the reason %q", clean.Short(refusal.Reason, 100))
		}
		read += len(line) + 1
		if read > maxMessageBytes {
			return nil, errFlood
		}
	}
	if errors.Is(p.lines.Err(), bufio.ErrTooLong) {
		return nil, errFlood
	}
	return nil, errGone
}

// fail ends the program, and adds to the cause what its end tells.
func (p *program) fail(cause error) error {
	p.end()
	if !errors.Is(cause, errGone) {
		return cause
	}
	cause = fmt.Errorf("it crashed or quit (%v)", p.cmd.ProcessState)
	if p.overdue > 0 {
		cause = fmt.Errorf("it hung: no %q message came within %v", p.awaited, p.overdue)
	}
	if p.stderr.last == "" {
		return cause
	}
	return fmt.Errorf("%w, saying %q", cause, clean.Short(strings.TrimSpace(p.stderr.last), 200))
}

// quit asks the program to go, and then sees to it.
func (p *program) quit() {
	stop := p.watch(context.Background(), quitGrace)
	if p.send(header{quitType}) == nil {
		for p.lines.Scan() {
			continue // Its output ends when it does.
		}
	}
	stop()
	p.end()
}

func (p *program) end() {
	p.kill()
	<-p.ended
}
