package library

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"tetris/internal/replay"
)

// Games is a list of entries.
type Games []Entry

// Games lists the library, newest first. A file that the index does not know
// is played through, which takes about a second for a million pieces. A folder
// that cannot be read lists as empty; Scan says why.
func (l *Library) Games() Games {
	games, _ := l.Scan()
	return games
}

// Scan is Games with the reason, if the folder cannot be read.
func (l *Library) Scan() (Games, error) {
	files, err := os.ReadDir(l.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	known := l.readIndex()
	games := make(Games, 0, len(files))
	var unknown []int
	for _, file := range files {
		path := filepath.Join(l.dir, file.Name())
		info, err := os.Stat(path)
		// An empty file is a game whose first write is on its way, or failed.
		if err != nil || !info.Mode().IsRegular() || info.Size() == 0 || !listed(path) {
			continue
		}
		if e := known[path]; e != nil && e.Size == info.Size() && e.Modified.Equal(info.ModTime()) {
			games = append(games, *e)
		} else if filepath.Ext(path) == replay.Extension || replay.Recognise(path) {
			unknown = append(unknown, len(games))
			games = append(games, Entry{Path: path, Size: info.Size(), Modified: info.ModTime()})
		}
	}
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for _, i := range unknown {
		readers.Go(func() error { games[i].read(); return nil })
	}
	_ = readers.Wait()
	if len(unknown) > 0 || len(games) != len(known) {
		l.writeIndex(games)
	}
	l.addMarks(games)
	slices.SortFunc(games, func(a, b Entry) int {
		return cmp.Or(b.Started.Compare(a.Started), cmp.Compare(b.Path, a.Path))
	})
	return games, err
}

// listed reports whether a file's name lets it into the list: hidden ones are left out.
func listed(path string) bool { return !strings.HasPrefix(filepath.Base(path), ".") }

func (e *Entry) read() {
	r, err := replay.Open(e.Path)
	if err != nil {
		e.Started, e.Ending = e.Modified, replay.Damaged
		e.Problem = strings.TrimPrefix(err.Error(), e.Path+": ")
		return
	}
	final := r.Final()
	e.Summary, e.Thumbnail, e.Playable = r.Summary, thumbnailOf(final.Game(0).Well()), true
	if r.Damage != nil {
		e.Problem = r.Damage.Error()
	}
}

// Verify plays through a recording, in the library or not, and describes it.
func Verify(path string) Entry {
	e := Entry{Path: path}
	e.read()
	return e
}

// addMarks fills in what can change while a file does not.
func (l *Library) addMarks(games Games) {
	marks, _ := os.ReadDir(filepath.Join(l.dir, favouritesFolder))
	favourites := make(map[string]bool, len(marks))
	for _, mark := range marks {
		favourites[strings.TrimSuffix(mark.Name(), markExtension)] = true
	}
	for i := range games {
		e := &games[i]
		e.Favourite = favourites[filepath.Base(e.Path)]
		e.InUse = e.CanContinue() && inUse(e.Path)
	}
}

// Where returns the games that keep is true of, in the same order.
func (g Games) Where(keep func(*Entry) bool) Games {
	var kept Games
	for i := range g {
		if keep(&g[i]) {
			kept = append(kept, g[i])
		}
	}
	return kept
}

// Size returns the room that the games take, in bytes.
func (g Games) Size() (bytes int64) {
	for i := range g {
		bytes += g[i].Size
	}
	return bytes
}

// Last returns the game that was played last.
func (g Games) Last() (Entry, bool) {
	return g.latest(func(e *Entry) bool { return e.Playable })
}

// Unfinished returns the game to offer for continuing: the latest that was
// left and that no window is playing. One of the robot's own comes only after
// all that a person played in.
func (g Games) Unfinished() (Entry, bool) {
	left := g.Where(func(e *Entry) bool { return e.CanContinue() && !e.InUse })
	if own, ok := left.latest(func(e *Entry) bool { return e.Players() != Robot }); ok {
		return own, true
	}
	return left.Last()
}

// latest goes by the last write, since a continued game may have started long ago.
func (g Games) latest(fits func(*Entry) bool) (found Entry, ok bool) {
	for i := range g {
		if fits(&g[i]) && (!ok || g[i].Modified.After(found.Modified)) {
			found, ok = g[i], true
		}
	}
	return found, ok
}

// Of returns the games that a person played in. Key gives what a name is filed under.
func (g Games) Of(name string, key func(name string) string) Games {
	return g.Where(func(e *Entry) bool {
		return key(e.Seats[0].Name) == key(name) || e.People && e.Seats[1].Name != "" && key(e.Seats[1].Name) == key(name)
	})
}
