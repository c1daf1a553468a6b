package project

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

const ebitengine = "github.com/hajimehoshi/ebiten/v2"

// layers lists every package, from the bottom up. A package may import only
// from the layers below its own. Names leave out "internal/".
var layers = []string{
	"assets task arena/awake text/clean fileio/home fileio/plaintext fileio/userfile cli/version store",
	"text/names fileio/safefile",
	"piece store/stored store/disk store/storetest",
	"board picture/theme profile/choices",
	"game picture/canvas",
	"robot/movegen text/phrase input sound picture/sprite",
	"replay",
	"robot/solver replay/stats app/ui cli/sim practice/fumen",
	"robot/eval picture/view replay/library practice/drill",
	"robot/published robot/search picture/gif render",
	"robot/roster",
	"robot robot/training",
	"robot/perfect practice",
	"robot/bench robot/train arena/tbp review replay/replaytest settings session",
	"practice/puzzle",
	"session/opponent replay/progress profile words",
	"arena app",
	"app/analyst app/sandbox app/apptest app/window",
	"app/screen/options app/screen/records app/screen/replays app/screen/history app/screen/results",
	"app/screen/room app/screen/puzzles app/screen/finesse app/screen/retry",
	"app/screen/play app/screen/viewer",
	"app/screen/lobby",
	"app/screen/title",
	"app/screen",
	"cli",
	"tetris dev/compare dev/dist dev/e2e dev/project dev/soak",
}

// graph maps each of our packages to what it imports, by the names that layers uses.
type graph map[string][]string

// imports lists the module. The field is Imports for direct ones, or Deps for all.
func imports(t *testing.T, field string) graph {
	t.Helper()
	all := graph{}
	list := goTool(t, root, "list", "-buildvcs=false", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "./...")
	short := strings.NewReplacer("tetris/", "", "internal/", "")
	for line := range strings.Lines(list) {
		paths := slices.DeleteFunc(strings.Fields(line), func(path string) bool {
			return !strings.HasPrefix(path, "tetris") && path != ebitengine
		})
		names := strings.Fields(short.Replace(strings.Join(paths, " ")))
		all[names[0]] = names[1:]
	}
	return all
}

func (g graph) faults(layers []string) (faults []string) {
	height := map[string]int{ebitengine: -1}
	for i, layer := range layers {
		for name := range strings.FieldsSeq(layer) {
			height[name] = i
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g)) {
		own, known := height[name]
		if !known {
			faults = append(faults, name+" is in no layer")
			continue
		}
		for _, imported := range g[name] {
			if height[imported] >= own {
				faults = append(faults, name+" imports "+imported+", which is not below it")
			}
		}
	}
	return faults
}

func TestImportsPointOneWay(t *testing.T) {
	for _, fault := range imports(t, "Imports").faults(layers) {
		t.Error(fault)
	}
}

func TestAnUpwardImportAndAnUnknownPackageAreFaults(t *testing.T) {
	got := graph{"high": {"low"}, "low": {"high"}, "new": nil}.faults([]string{"low", "high"})
	if want := []string{"low imports high, which is not below it", "new is in no layer"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyTheWindowDependsOnEbitengine(t *testing.T) {
	var got []string
	for name, needs := range imports(t, "Deps") {
		if slices.Contains(needs, ebitengine) {
			got = append(got, name)
		}
	}
	slices.Sort(got)
	if want := []string{"app/window", "cli", "render", "tetris"}; !slices.Equal(got, want) {
		t.Errorf("%q depend on Ebitengine, want %q", got, want)
	}
}
