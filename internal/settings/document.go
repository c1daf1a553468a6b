package settings

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// statement is a table header or an assignment, with its place in the text.
type statement struct {
	// table and key are in lower case. A header has no key.
	table, key string
	header     bool
	value      string
	// line counts from 1. The offsets leave out indentation and any comment.
	line, start, end int
	// fault says why the line is not TOML. The other fields are then a best guess.
	fault error
}

func withPlainNewlines(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// scan splits a file into statements. Unlike a TOML decoder it goes on after a
// broken line, so that one slip does not cost the player every setting.
func scan(text string) (statements []statement) {
	data := []byte(text)
	table, line, offset, covered := "", 0, 0, 0
	for content := range strings.Lines(text) {
		trimmed := strings.TrimSpace(content)
		start := offset + strings.Index(content, trimmed)
		line, offset = line+1, offset+len(content)
		if start < covered || trimmed == "" || trimmed[0] == '#' {
			continue
		}
		s := parseStatement(data[start:], trimmed)
		s.line, s.start, s.end = line, start, start+s.end
		covered = s.end
		if s.header {
			table = s.table
		} else {
			s.table = strings.Trim(table+"."+s.table, ".")
		}
		statements = append(statements, s)
	}
	return statements
}

// parseStatement reads the statement with which data starts, on the given line.
func parseStatement(data []byte, line string) statement {
	s := statement{header: line[0] == '[', end: len(line)}
	var parser unstable.Parser
	parser.Reset(data)
	if !parser.NextExpression() {
		s.fault = parser.Error()
		if key, value, _ := strings.Cut(line, "="); s.header {
			s.table = strings.ToLower(strings.Trim(line, "[] \t"))
		} else {
			s.key, s.value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		}
		return s
	}

	node := parser.Expression()
	var path []string
	keyEnd := 0
	for keys := node.Key(); keys.Next(); {
		key := keys.Node()
		path, keyEnd = append(path, strings.ToLower(string(key.Data))), int(key.Raw.Offset+key.Raw.Length)
	}
	if !s.header {
		s.end = int(node.Raw.Offset + node.Raw.Length)
		s.value = strings.TrimLeft(string(data[keyEnd:s.end]), "= \t")
		s.key, path = path[len(path)-1], path[:len(path)-1]
	}
	s.table = strings.Join(path, ".")
	return s
}

// rewrite returns the text with one option brought up to date.
func rewrite(text string, in section, o option) string {
	statements := scan(text)
	for _, s := range slices.Backward(statements) {
		switch {
		case s.table != in.name || s.key != o.name:
		case s.fault != nil: // What the player meant is unknown, so it stays as a comment.
			return text[:s.start] + "# " + text[s.start:s.end] + "\n" + o.assignment() + text[s.end:]
		default:
			return text[:s.end-len(s.value)] + o.format() + text[s.end:]
		}
	}

	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	at, inside := -1, false
	for _, s := range statements {
		if s.header {
			inside = s.table == in.name
		}
		if inside {
			at = s.end + strings.Index(text[s.end:], "\n") + 1
		}
	}
	if at < 0 {
		return text + "\n" + in.header() + o.lines()
	}
	return text[:at] + o.lines() + text[at:]
}
