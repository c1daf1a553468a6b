package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilSignalled returns a context that Ctrl-C, SIGTERM or SIGHUP ends. The
// first asks for the result so far; a second of the first two ends the program at once.
func untilSignalled() (context.Context, context.CancelFunc) {
	connected, stopHangups := context.Background(), func() {}
	// Under nohup SIGHUP is ignored, and must stay so.
	if !signal.Ignored(syscall.SIGHUP) {
		// It stays caught, since a terminal that closes can send it twice.
		connected, stopHangups = signal.NotifyContext(context.Background(), syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(connected, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, func() {
		stop()
		stopHangups()
	}
}
