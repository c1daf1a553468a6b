package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tetris/board"
	"tetris/internal/practice"
	"tetris/internal/practice/fumen"
	"tetris/piece"
)

// positionFlags is embedded by every command that takes a position.
type positionFlags struct {
	Fumen string `arg:"" optional:"" help:"A fumen or a link to one; or - to read either, or the rows of a board, from standard input. Without it or --board, the board is empty."`
	Page  *int   `placeholder:"N" help:"The fumen's page; the first by default."`
	boardFlag
	Queue string `placeholder:"PIECES" help:"The known pieces, the one in play first, such as TILJ; 1,000 at most. By default those of the fumen's quiz."`
	Hold  string `placeholder:"PIECE" help:"The piece in hold."`
}

// position is a board and the pieces that are known.
type position struct {
	// well may have full rows, if it is a fumen's.
	well board.Well
	// queue starts with the piece in play. It may be empty.
	queue []piece.Kind
	held  piece.Kind
	// sheet is what it came from, if anything, and page counts from 1.
	sheet practice.Sheet
	page  int
}

// board returns the well's cells once any full rows have cleared.
func (p *position) board() board.Board {
	b := *p.well.Board()
	b.ClearFullRows()
	return b
}

// read returns the position. A bad fumen is a failure, and any other error a fault in the command line.
func (f *positionFlags) read(ctx context.Context, c *console) (p position, err error) {
	if f.Fumen != "" {
		if p.sheet.Fumen, err = textOf(ctx, c, f.Fumen); err == nil {
			p.sheet, err = practice.ReadSheet(p.sheet.Fumen)
		}
		if err != nil {
			return p, err
		}
	}
	if err := f.fillIn(&p); err != nil {
		return p, usageError{err}
	}
	return p, nil
}

func (f *positionFlags) fillIn(p *position) (err error) {
	switch {
	case p.sheet.Pages == nil && f.Page != nil:
		err = errors.New("--page needs a fumen")
	case p.sheet.Pages == nil:
		p.well, err = f.readBoard()
	case f.Board != "":
		err = errors.New("give a fumen or --board, not both")
	default:
		err = p.turnTo(f.Page)
	}
	if err != nil {
		return err
	}
	if f.Queue != "" {
		p.queue, err = practice.ParseQueue(f.Queue)
		if err != nil {
			return fmt.Errorf("--queue: %w", err)
		}
	}
	if held := strings.TrimSpace(f.Hold); held != "" {
		p.held, err = piece.ParseKind(held)
		if err != nil {
			return fmt.Errorf("--hold: %w", err)
		}
	}
	return nil
}

func (p *position) turnTo(flag *int) error {
	if err := within("--page", flag, 1, len(p.sheet.Pages)); err != nil {
		return err
	}
	p.page = given(flag, 1)
	page := &p.sheet.Pages[p.page-1]
	quiz, _ := fumen.ParseQuiz(page.Comment)
	p.well, p.held, p.queue = page.Well, quiz.Held, quiz.Queue[:min(len(quiz.Queue), practice.MaxQueue)]
	return nil
}

type boardFlag struct {
	Board string `placeholder:"ROWS" help:"The cells to start from: rows, top first, joined by / or on lines of their own. A dot or _ is an empty cell."`
}

func (f boardFlag) readBoard() (board.Well, error) { return board.ParseStack(board.SplitRows(f.Board)) }

// moveReport is a move in JSON.
type moveReport struct {
	Piece string `json:"piece"`
	// Cells are sorted by x and then y.
	Cells [4][2]int8 `json:"cells"`
}

func reportMove(p piece.Piece) moveReport {
	report := moveReport{Piece: p.Kind.String()}
	for i, cell := range p.Cells() {
		report.Cells[i] = [2]int8{cell.X, cell.Y}
	}
	return report
}

// reportMoves never returns nil, so that no moves are [] in JSON.
func reportMoves(line []piece.Piece) []moveReport {
	reports := make([]moveReport, len(line))
	for i, p := range line {
		reports[i] = reportMove(p)
	}
	return reports
}

// drawMoves draws a line of moves as boards side by side. Each shows one move
// in its piece's letter, on the board as it then stands.
func drawMoves(b board.Board, line []piece.Piece) string {
	const across = 6 // boards that fit in 80 columns
	var pictures [][]string
	for _, p := range line {
		well := board.NewWell(b)
		well.Place(p)
		pictures = append(pictures, well.Text())
		well.ClearFullRows()
		b = *well.Board()
	}
	var bands []string
	for band := range slices.Chunk(pictures, across) {
		bands = append(bands, sideBySide(band))
	}
	return strings.Join(bands, "\n\n")
}

// sideBySide joins boards, each given as its rows from the top, on one floor.
func sideBySide(pictures [][]string) string {
	height := 0
	for _, rows := range pictures {
		height = max(height, len(rows))
	}
	var lines []string
	for y := height; y > 0; y-- {
		var parts []string
		for _, rows := range pictures {
			if y > len(rows) {
				parts = append(parts, strings.Repeat(".", board.Width))
			} else {
				parts = append(parts, rows[len(rows)-y])
			}
		}
		lines = append(lines, strings.Join(parts, "   "))
	}
	return strings.Join(lines, "\n")
}
