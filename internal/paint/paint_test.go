package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"log"
	"os"
	"os/exec"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tetris/game"
	"tetris/internal/canvas"
	"tetris/internal/look"
	"tetris/internal/view"
	"tetris/robot"
)

// Pixels can be read only inside Ebitengine's loop. So TestPainting starts this
// program again on a display of its own, with inLoop set in its environment.
const inLoop = "TETRIS_TEST_IN_LOOP"

func TestMain(m *testing.M) {
	if os.Getenv(inLoop) != "" {
		log.Fatal(ebiten.RunGame(runner{m}))
	}
	m.Run()
}

type runner struct{ tests *testing.M }

func (r runner) Update() error            { os.Exit(r.tests.Run()); return nil }
func (runner) Draw(*ebiten.Image)         {}
func (runner) Layout(int, int) (int, int) { return 1, 1 }

func TestPainting(t *testing.T) {
	if os.Getenv(inLoop) != "" {
		t.Run("a box covers its own pixels", boxCoversItsOwnPixels)
		t.Run("refreshing equals painting afresh", refreshingEqualsPaintingAfresh)
		t.Run("a full sheet starts again unseen", fullSheetStartsAgainUnseen)
		return
	}
	for _, tool := range []string{"xvfb-run", "xauth"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
	t.Setenv(inLoop, "1")
	if output, err := exec.CommandContext(t.Context(), "xvfb-run", "--auto-servernum", os.Args[0]).CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
}

var window = image.Rect(0, 0, 500, 360)

func pixels(img *ebiten.Image) []byte {
	all := make([]byte, 4*window.Dx()*window.Dy())
	img.ReadPixels(all)
	return all
}

func painted(p *Painter, c *canvas.Canvas) []byte {
	img := ebiten.NewImage(window.Dx(), window.Dy())
	defer img.Deallocate()
	p.Paint(img, c)
	return pixels(img)
}

func boxCoversItsOwnPixels(t *testing.T) {
	var c canvas.Canvas
	c.Begin(window, look.Style{})
	c.Fill(canvas.Rect{X: 100, Y: 100, W: 200, H: 100}, 20, c.You)
	box := c.Marks()[1].Bounds
	got := image.NRGBA{Pix: painted(new(Painter), &c), Stride: 4 * window.Dx(), Rect: window}
	for at, want := range map[image.Point]color.NRGBA{
		box.Min:                       c.Backdrop,
		box.Min.Add(image.Pt(0, 20)):  c.You,
		box.Min.Add(image.Pt(-1, 20)): c.Backdrop,
		box.Max.Sub(image.Pt(20, 1)):  c.You,
		box.Max.Sub(image.Pt(20, 0)):  c.Backdrop,
	} {
		if ink := got.NRGBAAt(at.X, at.Y); ink != want {
			t.Errorf("%v of %v is %v, want %v", at, box, ink, want)
		}
	}
}

func refreshingEqualsPaintingAfresh(t *testing.T) {
	m, err := game.NewMatch(game.Setup{Mode: game.Dig})
	if err != nil {
		t.Fatal(err)
	}
	player, err := robot.New("dt20")
	if err != nil {
		t.Fatal(err)
	}
	var c canvas.Canvas
	var effects view.Effects
	var refresher, fresh Painter
	g, pilot, screen := m.Game(0), robot.NewPilot(player, robot.Fast), ebiten.NewImage(window.Dx(), window.Dy())
	for tick := range 90 {
		effects.Tick()
		m.Advance(func(step game.Step) { effects.Watch(g, step) }, pilot)
		c.Begin(window, look.Style{Patterns: tick > 45})
		l := view.Solo(&c, canvas.Page())
		view.Figures(&c, &l.Left, g, "Wjÿ")
		view.Next(&c, &l.Right, g)
		view.Well{Game: g, Ghost: true, Effects: &effects}.Draw(&c, l.Grid)
		if refresher.Refresh(screen, &c); tick%10 == 9 && !bytes.Equal(pixels(screen), painted(&fresh, &c)) {
			t.Fatalf("the pictures differ at tick %d", tick)
		}
	}
}

func fullSheetStartsAgainUnseen(t *testing.T) {
	var c canvas.Canvas
	c.Begin(window, look.Style{})
	for i := range 4 {
		c.Write(canvas.Page().Row(i, 4, 0), canvas.Banner, canvas.Left, c.Text, fmt.Sprint("Line ", i))
	}
	var crowded Painter
	crowded.sheet.wipe(c.Style())
	crowded.sheet.row = image.Rect(0, sheetSize-40, sheetSize-100, sheetSize)
	if !bytes.Equal(painted(&crowded, &c), painted(new(Painter), &c)) || crowded.sheet.row.Min.Y > 0 {
		t.Errorf("the pictures differ, or the sheet did not fill up: its last row is %v", crowded.sheet.row)
	}
}
