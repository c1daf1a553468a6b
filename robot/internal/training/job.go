package training

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"time"

	"tetris/internal/fileio/safefile"
	"tetris/robot/internal/eval"
)

// checkpointEvery is the most work that a crash can lose.
const checkpointEvery = 10 * time.Second

// Learner is a training in memory.
type Learner interface {
	// RunRound plays and learns once.
	RunRound(threads int)
	Status() Status
	Network() eval.Network

	// save and restore turn the progress into a checkpoint's bytes, and back.
	save() ([]byte, error)
	restore(data []byte) error
}

// Status is how far a training has got.
type Status struct {
	Round, Rounds int
	// Miss is the root mean square of the errors on the latest round's positions.
	Miss float64
}

func (s Status) finished() bool { return s.Round >= s.Rounds }

// Job is a training that is kept on disk: the weights in File, and beside them
// a checkpoint for as long as it is unfinished.
type Job struct {
	Learner
	File string
	// Command goes into the file, to say how it was made.
	Command string
}

var (
	errDamaged   = errors.New("which is damaged")
	errOtherPlan = errors.New("which is of a training with other flags")
)

// ErrCheckpoint says that a checkpoint cannot be resumed from.
var ErrCheckpoint = errors.New("cannot resume")

// sealed guards a checkpoint's weights, where gob would notice no damage.
type sealed struct {
	Progress []byte
	Sum      uint32
}

func (j *Job) checkpoint() string { return j.File + ".checkpoint" }

// Resume loads the checkpoint, if there is one. If there are weights without
// a checkpoint, which Run would overwrite, the error is os.ErrExist.
func (j *Job) Resume() error {
	data, err := os.ReadFile(j.checkpoint())
	if errors.Is(err, os.ErrNotExist) {
		if _, err := os.Stat(j.File); err == nil {
			return fmt.Errorf("%s: %w", j.File, os.ErrExist)
		}
		return nil
	} else if err != nil {
		return err
	}
	var file sealed
	err = errDamaged
	if decode(data, &file) == nil && crc32.ChecksumIEEE(file.Progress) == file.Sum {
		err = j.restore(file.Progress)
	}
	if err != nil {
		return fmt.Errorf("%w from %s, %w", ErrCheckpoint, j.checkpoint(), err)
	}
	return nil
}

type checkpointPart interface {
	sealed | Progress | deepProgress
}

func decode[T checkpointPart](data []byte, to *T) error {
	return gob.NewDecoder(bytes.NewReader(data)).Decode(to)
}

func encode[T checkpointPart](from *T) ([]byte, error) {
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(from)
	return data.Bytes(), err
}

// Run trains until the plan's last round or ctx's end, calls watch after each
// round, and writes the weights.
func (j *Job) Run(ctx context.Context, threads int, watch func()) error {
	if info, err := os.Stat(j.File); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: name a file for the weights", j.File)
	}
	var saved time.Time
	for !j.Status().finished() && ctx.Err() == nil {
		if time.Since(saved) >= checkpointEvery {
			if err := j.saveCheckpoint(); err != nil {
				return err
			}
			saved = time.Now()
		}
		j.RunRound(threads)
		watch()
	}
	var weights bytes.Buffer
	if err := errors.Join(j.saveCheckpoint(), j.Network().Write(&weights, j.Command)); err != nil {
		return err
	}
	if err := safefile.Write(j.File, weights.Bytes()); err != nil || !j.Status().finished() {
		return err
	}
	return os.Remove(j.checkpoint())
}

func (j *Job) saveCheckpoint() error {
	progress, err := j.save()
	if err != nil {
		return err
	}
	file, err := encode(&sealed{progress, crc32.ChecksumIEEE(progress)})
	if err == nil {
		err = safefile.Write(j.checkpoint(), file)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", j.checkpoint(), err)
	}
	return nil
}
