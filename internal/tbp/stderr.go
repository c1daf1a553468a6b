package tbp

import (
	"bytes"

	"tetris/internal/text/clean"
)

// maxStderrLine is how many bytes are kept of a line of a bot's standard error.
const maxStderrLine = 4 << 10

// stderr takes a bot's standard error line by line.
type stderr struct {
	// show, if not nil, is given each line that is not blank.
	show    func(line string)
	partial []byte
	last    string
}

func (s *stderr) Write(text []byte) (int, error) {
	for part := range bytes.Lines(text) {
		s.partial = append(s.partial, part[:min(len(part), maxStderrLine-len(s.partial))]...)
		if part[len(part)-1] == '\n' {
			s.endLine()
		}
	}
	return len(text), nil
}

func (s *stderr) endLine() {
	if len(bytes.TrimSpace(s.partial)) > 0 {
		s.last = clean.Line(string(bytes.TrimRight(s.partial, "\r\n")))
		if s.show != nil {
			s.show(s.last)
		}
	}
	s.partial = s.partial[:0]
}
