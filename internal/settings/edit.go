package settings

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// setter returns the statement that has the last word on a setting, or nil.
func (d *document) setter(setting name) *statement {
	for i := range slices.Backward(d.statements) {
		if s := &d.statements[i]; s.form != header && s.name == setting {
			return s
		}
	}
	return nil
}

// with returns the text with one option brought up to date.
func (d *document) with(in section, o option) string {
	s := d.setter(name{in.name, o.name})
	switch {
	case s == nil:
		return d.withNew(in, o)
	case s.fault != nil: // What the player meant is unknown, so it stays as a comment.
		o.name = keyFrom(s.scope, in, o)
		return d.splice(s.start, s.end, "# "+d.text[s.start:s.end]+"\n"+o.assignment())
	}
	value := o.format()
	if list, isList := strings.CutSuffix(value, "]"); isList {
		value = list + d.commentsIn(s) + "]"
	}
	return d.splice(s.valueStart, s.end, value)
}

// keyFrom returns the dotted key that leads from a table to an option within it.
func keyFrom(scope name, in section, o option) string {
	return strings.TrimPrefix(name{in.name, o.name}.dotted()[len(scope.dotted()):], ".")
}

// withNew adds an option in the form that its table already has: TOML lets a
// table be defined only once, and lets nothing be added to braces from outside.
func (d *document) withNew(in section, o option) string {
	var (
		last  *statement
		scope name
	)
	for i := range d.statements {
		switch s := &d.statements[i]; {
		case s.form == header && s.name.dotted() == in.name, s.braced && within(in.name, s.name.dotted()):
			last, scope = s, s.name
		case s.form != header && within(in.name, s.scope.dotted()) && within(s.name.table, in.name):
			last, scope = s, s.scope
		}
	}
	if last == nil {
		return d.insertLines(len(d.text), "\n"+in.header()+o.lines())
	}
	o.name = keyFrom(scope, in, o)
	switch {
	case last.braced && scope == last.name:
		inside, separator := last.valueStart+len("{"), " "
		if d.hasMembers(last) {
			separator = ","
		}
		return d.splice(inside, inside, " "+o.assignment()+separator)
	case last.form == member:
		return d.splice(last.end, last.end, ", "+o.assignment())
	}
	line, _ := slices.BinarySearch(d.lineEnds, last.end)
	return d.insertLines(d.lineEnds[line], o.lines())
}

func (d *document) hasMembers(table *statement) bool {
	return slices.ContainsFunc(d.statements, func(s statement) bool { return table.start < s.start && s.start < table.end })
}

func (d *document) insertLines(at int, lines string) string {
	if at > 0 && d.plain[at-1] != '\n' {
		lines = "\n" + lines
	}
	return d.splice(at, at, lines)
}

// splice puts new text in place of old, with the line ends that the file uses.
func (d *document) splice(start, end int, text string) string {
	newline := "\n"
	if strings.Contains(d.text, "\r\n") {
		newline = "\r\n"
	} else if strings.Contains(d.text, "\r") && !strings.Contains(d.text, "\n") {
		newline = "\r"
	}
	return d.text[:start] + strings.ReplaceAll(text, "\n", newline) + d.text[end:]
}

// commentsIn returns the comments within a list of several lines, each with a line end.
func (d *document) commentsIn(s *statement) string {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(d.plain[s.start:s.end])
	var (
		comments strings.Builder
		collect  func(*unstable.Node)
	)
	collect = func(node *unstable.Node) {
		if node.Kind == unstable.Comment {
			comments.WriteString(" " + d.text[s.start+int(node.Raw.Offset):][:node.Raw.Length] + "\n")
		}
		for children := node.Children(); children.Next(); {
			collect(children.Node())
		}
	}
	if parser.NextExpression() {
		collect(parser.Expression())
	}
	return comments.String()
}

// check returns the TOML library's verdict on all but the broken lines.
func (d *document) check() error {
	sound := slices.Clone(d.plain)
	for _, s := range d.statements {
		if s.fault != nil {
			copy(sound[s.start:s.end], strings.Repeat(" ", s.end-s.start))
		}
	}
	return toml.Unmarshal(sound, new(map[string]any))
}
