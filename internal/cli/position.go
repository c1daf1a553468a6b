package cli

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tetris/board"
	"tetris/piece"
)

// maxQueue is the most pieces that a typed queue may have.
const maxQueue = 1000

// positionFlags is embedded by every command that takes a position.
type positionFlags struct {
	boardFlag
	Queue string `placeholder:"PIECES" help:"The known pieces, the one in play first, such as TILJ; 1,000 at most."`
	Hold  string `placeholder:"PIECE" help:"The piece in hold."`
}

// position is a board and the pieces that are known.
type position struct {
	board board.Board
	// queue starts with the piece in play. It may be empty.
	queue []piece.Kind
	held  piece.Kind
}

// read returns the position. Its errors are faults in the command line.
func (f *positionFlags) read() (p position, err error) {
	p.board, err = f.readBoard()
	if err != nil {
		return p, err
	}
	p.queue, err = parseQueue(f.Queue)
	if err != nil {
		return p, fmt.Errorf("--queue: %w", err)
	}
	if held := strings.TrimSpace(f.Hold); held != "" {
		p.held, err = piece.ParseKind(held)
		if err != nil {
			return p, fmt.Errorf("--hold: %w", err)
		}
	}
	return p, nil
}

type boardFlag struct {
	Board string `placeholder:"ROWS" help:"The cells to start from: rows, top first, joined by /. A dot is an empty cell."`
}

func (f boardFlag) readBoard() (board.Board, error) {
	if f.Board == "" {
		return board.Board{}, nil
	}
	return board.Parse(strings.Split(f.Board, "/"))
}

// parseQueue reads pieces' letters, which spaces or commas may separate.
func parseQueue(letters string) (queue []piece.Kind, err error) {
	for _, letter := range letters {
		if unicode.IsSpace(letter) || letter == ',' {
			continue
		}
		kind, err := piece.ParseKind(string(letter))
		if err != nil {
			return nil, err
		}
		if len(queue) == maxQueue {
			return nil, fmt.Errorf("the queue is too long: the most is %d pieces", maxQueue)
		}
		queue = append(queue, kind)
	}
	return queue, nil
}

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
