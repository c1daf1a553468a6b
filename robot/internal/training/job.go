package training

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"reflect"
	"time"

	"tetris/internal/fileio/safefile"
)

// checkpointEvery is the most work that a crash can lose.
const checkpointEvery = 10 * time.Second

// Job is a training that is kept on disk: the weights in File, and beside them
// a checkpoint for as long as it is unfinished.
type Job struct {
	*Trainer
	File string
	// Command goes into the file, to say how it was made.
	Command string
}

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
	var (
		file  sealed
		saved Progress
	)
	if decode(data, &file) != nil || crc32.ChecksumIEEE(file.Progress) != file.Sum || decode(file.Progress, &saved) != nil {
		return fmt.Errorf("%w from %s, which is damaged", ErrCheckpoint, j.checkpoint())
	}
	if !reflect.DeepEqual(saved.Plan, j.Plan) || len(saved.Model.Weights) != len(j.Model.Weights) {
		return fmt.Errorf("%w from %s, which is of a training with other flags", ErrCheckpoint, j.checkpoint())
	}
	j.Progress = saved
	j.Model.export(j.net)
	return nil
}

func decode[T sealed | Progress](data []byte, to *T) error {
	return gob.NewDecoder(bytes.NewReader(data)).Decode(to)
}

func encode[T sealed | Progress](from *T) (*bytes.Buffer, error) {
	var data bytes.Buffer
	return &data, gob.NewEncoder(&data).Encode(from)
}

// Run trains until the plan's last round or ctx's end, calls watch after each
// round, and writes the weights.
func (j *Job) Run(ctx context.Context, threads int, watch func()) error {
	if info, err := os.Stat(j.File); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: name a file for the weights", j.File)
	}
	var saved time.Time
	for j.Round < j.Plan.Rounds && ctx.Err() == nil {
		if time.Since(saved) >= checkpointEvery {
			if err := j.save(); err != nil {
				return err
			}
			saved = time.Now()
		}
		j.RunRound(threads)
		watch()
	}
	var weights bytes.Buffer
	if err := errors.Join(j.save(), j.net.Write(&weights, j.Command)); err != nil {
		return err
	}
	if err := safefile.Write(j.File, weights.Bytes()); err != nil || j.Round < j.Plan.Rounds {
		return err
	}
	return os.Remove(j.checkpoint())
}

func (j *Job) save() error {
	progress, err := encode(&j.Progress)
	if err != nil {
		return err
	}
	file, err := encode(&sealed{progress.Bytes(), crc32.ChecksumIEEE(progress.Bytes())})
	if err == nil {
		err = safefile.Write(j.checkpoint(), file.Bytes())
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", j.checkpoint(), err)
	}
	return nil
}
