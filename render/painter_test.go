package render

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
	"tetris/internal/picture/canvas"
	"tetris/internal/picture/sprite"
	"tetris/internal/picture/theme"
	"tetris/internal/picture/view"
	"tetris/piece"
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
		t.Run("Draw shows the locked cells", drawShowsTheLockedCells)
		t.Run("the window and the GIF agree", windowAndRasterAgree)
		t.Run("refreshing equals painting afresh", refreshingEqualsPaintingAfresh)
		t.Run("a full atlas starts again unseen", fullAtlasStartsAgainUnseen)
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

func painted(p *painter, c *canvas.Canvas) []byte {
	img := ebiten.NewImage(window.Dx(), window.Dy())
	defer img.Deallocate()
	p.paint(img, c)
	return pixels(img)
}

func boxCoversItsOwnPixels(t *testing.T) {
	var c canvas.Canvas
	c.Begin(window, theme.Style{})
	c.Fill(canvas.Rect{X: 100, Y: 100, W: 200, H: 100}, 20, c.You)
	box := c.Marks()[1].Bounds
	got := image.NRGBA{Pix: painted(new(painter), &c), Stride: 4 * window.Dx(), Rect: window}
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

func drawShowsTheLockedCells(t *testing.T) {
	g, err := game.New(game.Setup{Mode: game.Sprint, Queue: "Z I I I I I I"})
	if err != nil {
		t.Fatal(err)
	}
	var r Renderer
	screen, palette := ebiten.NewImage(960, 720), theme.Dark.Palette()
	// The middle of the cell at x=4 on the floor, where the Z lands.
	const x, y = 464, 683
	distance := func(want color.NRGBA) int {
		got := color.NRGBAModel.Convert(screen.At(x, y)).(color.NRGBA)
		return apart(got.R, want.R) + apart(got.G, want.G) + apart(got.B, want.B)
	}
	const near = 30
	r.Draw(screen, &g)
	if distance(palette.Pieces[piece.Z]) < near {
		t.Errorf("the floor is %v before the Z has landed", screen.At(x, y))
	}
	g.Apply(game.Drop)
	r.Draw(screen, &g)
	if distance(palette.Pieces[piece.Z]) > near || screen.At(0, 0) != color.RGBA(palette.Backdrop) {
		t.Errorf("the Z is %v and the backdrop %v", screen.At(x, y), screen.At(0, 0))
	}
}

func apart(a, b uint8) int { return int(max(a, b) - min(a, b)) }

func windowAndRasterAgree(t *testing.T) {
	g, err := game.New(game.Setup{Mode: game.Dig})
	if err != nil {
		t.Fatal(err)
	}
	var c canvas.Canvas
	c.Begin(window, theme.Style{})
	view.Page(&c, view.Seat{Name: "You", Well: view.Well{Game: &g, Ghost: true, Accent: c.You}})
	raster := sprite.NewRaster(window, c.Style())
	raster.Refresh(c.Marks())
	for i, got := range painted(new(painter), &c) {
		if want := raster.Image.Pix[i]; apart(got, want) > 3 {
			t.Fatalf("pixel %d, %d has %d in the window and %d in memory", i/4%window.Dx(), i/4/window.Dx(), got, want)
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
	var refresher, fresh painter
	g, pilot, screen := m.Game(0), robot.NewPilot(player, robot.Fast), ebiten.NewImage(window.Dx(), window.Dy())
	for tick := range 90 {
		effects.Tick()
		m.Advance(func(step game.Step) { effects.Watch(g, step) }, pilot)
		c.Begin(window, theme.Style{Patterns: tick > 45})
		l := view.Solo(&c, canvas.Page())
		view.Figures(&c, &l.Left, g, "Wjÿ", theme.White)
		view.Well{Game: g}.Next(&c, &l.Right)
		view.Well{Game: g, Ghost: true, Effects: &effects}.Draw(&c, l.Grid)
		refresher.refresh(screen, &c)
		if tick%10 == 9 && !bytes.Equal(pixels(screen), painted(&fresh, &c)) {
			t.Fatalf("the pictures differ at tick %d", tick)
		}
	}
}

func fullAtlasStartsAgainUnseen(t *testing.T) {
	var c canvas.Canvas
	c.Begin(window, theme.Style{})
	for i := range 4 {
		c.Write(canvas.Page().Row(i, 4, 0), canvas.Banner, canvas.Left, c.Text, fmt.Sprint("Line ", i))
	}
	var crowded painter
	crowded.atlas.reset(c.Style())
	crowded.atlas.row = image.Rect(0, atlasSize-40, atlasSize-100, atlasSize)
	if !bytes.Equal(painted(&crowded, &c), painted(new(painter), &c)) || crowded.atlas.row.Min.Y > 0 {
		t.Errorf("the pictures differ, or the atlas did not fill up: its last row is %v", crowded.atlas.row)
	}
}
