package tbp

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"sync"
	"time"
)

// quitGrace is how long a program has to go by itself.
const quitGrace = 100 * time.Millisecond

var (
	errGone  = errors.New("it stopped listening and answering")
	errFlood = fmt.Errorf("it flooded its output with over %d bytes and no answer", maxMessageBytes)
)

// program is a bot's running process.
type program struct {
	cmd    *exec.Cmd
	in     io.Writer
	lines  *bufio.Scanner
	stderr tail
	// kill ends the process and its own children, and frees whoever waits on them.
	kill func()
	// awaited names the answer that is due, and overdue the time that it was not given in.
	awaited messageType
	overdue time.Duration
}

func launch(command []string) (*program, error) {
	p := &program{cmd: exec.Command(command[0], command[1:]...)}
	p.cmd.Stderr, p.cmd.WaitDelay = &p.stderr, quitGrace
	in, err := p.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, errors.Join(err, in.Close())
	}
	killAll, err := startProcessGroup(p.cmd)
	if err != nil {
		return nil, fmt.Errorf("it cannot be started (%w): check the command after \"tbp:\"", err)
	}
	p.in, p.lines = in, bufio.NewScanner(out)
	p.lines.Buffer(nil, maxMessageBytes)
	p.kill = sync.OnceFunc(func() {
		killAll()
		_, _ = in.Close(), out.Close()
	})
	return p, nil
}

// watch kills the program if ctx ends or the limit passes before the returned
// function is called.
func (p *program) watch(ctx context.Context, limit time.Duration) (stop func()) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	killed := make(chan struct{})
	spare := context.AfterFunc(ctx, func() {
		p.kill()
		close(killed)
	})
	return func() {
		if !spare() {
			<-killed
			p.overdue = limit
		}
		cancel()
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
			return nil, fmt.Errorf("it refuses to play, for the reason %.100q", refusal.Reason)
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
	switch {
	case !errors.Is(cause, errGone):
		return cause
	case p.overdue > 0:
		return fmt.Errorf("it hung: no %q message came within %v", p.awaited, p.overdue)
	case p.stderr.lastLine() != "":
		return fmt.Errorf("it crashed or quit (%v), saying %.200q", p.cmd.ProcessState, p.stderr.lastLine())
	default:
		return fmt.Errorf("it crashed or quit (%v)", p.cmd.ProcessState)
	}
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

// end kills before it waits: until then the process's number cannot be another's.
func (p *program) end() {
	p.kill()
	_ = p.cmd.Wait() // ProcessState has how it ended.
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	const keep = 1 << 10
	*t = append(*t, text...)
	*t = append((*t)[:0], (*t)[max(len(*t)-keep, 0):]...)
	return len(text), nil
}

func (t *tail) lastLine() string {
	text := bytes.TrimSpace(*t)
	return string(text[bytes.LastIndexByte(text, '\n')+1:])
}
