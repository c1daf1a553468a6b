package stored_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"tetris/internal/store/disk"
	"tetris/internal/store/storetest"
)

const folderVariable, seedVariable = "STORED_TEST_FOLDER", "STORED_TEST_SEED"

func TestMain(m *testing.M) {
	if folder := os.Getenv(folderVariable); folder != "" {
		seed, _ := strconv.ParseUint(os.Getenv(seedVariable), 10, 64)
		changeUntilKilled(folder, seed)
	}
	m.Run()
}

// changeUntilKilled adds words while reads and writes fail at random, and prints each once it is stored.
func changeUntilKilled(folder string, seed uint64) {
	const most = 500 // in case nobody kills it
	random, s := rand.New(rand.NewPCG(seed, 0)), &storetest.Failing{Store: disk.In(folder)}
	s.NoReads.Store(random.IntN(2) == 0)
	f, printed := load(s), 0
	for n := range most {
		s.NoReads.Store(random.IntN(4) == 0)
		s.NoWrites.Store(random.IntN(4) == 0)
		word := fmt.Sprint(seed, ":", n)
		f.Change(func(list *[]string) { *list = append(*list, word) })
		if random.IntN(2) == 0 {
			f.Follow(true)
			continue
		}
		if f.Flush() != nil {
			continue
		}
		for ; printed <= n; printed++ {
			fmt.Println(fmt.Sprint(seed, ":", printed))
		}
	}
	os.Exit(0)
}

// runAndKill returns the words that a process stored before it was killed, at a moment that the seed picks.
func runAndKill(t *testing.T, folder string, seed uint64) (stored []string) {
	random := rand.New(rand.NewPCG(seed, 1))
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), folderVariable+"="+folder, fmt.Sprint(seedVariable, "=", seed))
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Error(err)
		return nil
	}
	for lines, enough := bufio.NewScanner(out), 25+random.IntN(20); lines.Scan(); {
		if stored = append(stored, lines.Text()); len(stored) == enough {
			time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
			_ = cmd.Process.Kill() // It may have ended.
		}
	}
	_ = cmd.Wait() // It was killed.
	return stored
}

func TestProcessesLoseNoStoredChangeUnderFailuresAndKills(t *testing.T) {
	const atOnce, lives, least = 4, 10, 1000
	folder := t.TempDir()
	var (
		stored  [atOnce][]string
		running sync.WaitGroup
	)
	for i := range stored {
		running.Go(func() {
			for life := range lives {
				stored[i] = append(stored[i], runAndKill(t, folder, uint64(i*lives+life))...)
			}
		})
	}
	running.Wait()

	f, count := load(disk.In(folder)), map[string]int{}
	for _, word := range f.Value {
		if count[word]++; count[word] > 1 {
			t.Errorf("%s was stored twice", word)
		}
	}
	all := slices.Concat(stored[:]...)
	for _, word := range all {
		if count[word] == 0 {
			t.Errorf("%s was stored, and then lost", word)
		}
	}
	if news := f.News(); len(all) < least || news != nil {
		t.Errorf("%d changes were stored, want %d or more; news: %v", len(all), least, news)
	}
	t.Logf("%d processes stored %d changes", atOnce*lives, len(all))
}
