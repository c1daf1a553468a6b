package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// problem is a line of the file that the player should look at.
type problem struct {
	line  int
	cause error
}

// read takes from a file's text all that can be used, and lists the rest.
func (s *Settings) read(text string) (problems []problem) {
	sections := s.sections()
	setAt := map[*option]int{}
	for _, st := range scan(withPlainNewlines(text)) {
		o := find(sections, st.table, st.key)
		err := apply(sections, o, st)
		if err == nil && o != nil {
			if earlier, twice := setAt[o]; twice {
				err = fmt.Errorf("%s is also set on line %d: remove one of them (the later counts)", o.name, earlier)
			}
			setAt[o] = st.line
		}
		if err != nil {
			problems = append(problems, problem{st.line, err})
		}
	}
	for o, line := range setAt {
		if b, ok := o.value.(binding); ok && b.clash() != nil {
			problems = append(problems, problem{line, b.clash()})
		}
	}
	slices.SortStableFunc(problems, func(a, b problem) int { return cmp.Compare(a.line, b.line) })
	return problems
}

func find(sections []section, table, key string) *option {
	for _, section := range sections {
		for i, o := range section.options {
			if section.name == table && o.name == key {
				return &section.options[i]
			}
		}
	}
	return nil
}

// apply carries out a statement, whose option is nil if it names none.
func apply(sections []section, o *option, st statement) error {
	switch {
	case o != nil:
		if err := o.parse(st.value); err != nil {
			return fmt.Errorf("%s cannot be %s: %w", o.name, excerpt(st.value), err)
		}
		return nil
	case st.fault != nil && st.header:
		return fmt.Errorf("%w: write a heading as [handling]", st.fault)
	case st.fault != nil:
		return fmt.Errorf("%w: write name = value, or start a comment with #", st.fault)
	case st.header:
		return nil
	}
	for _, section := range sections {
		if find(sections, section.name, st.key) != nil {
			return fmt.Errorf("%s has no effect here: move it under [%s]", st.key, section.name)
		}
	}
	return fmt.Errorf("unknown setting %s is kept but has no effect: tetris config lists the names", excerpt(st.key))
}

// excerpt makes a piece of the file fit for a one-line message.
func excerpt(text string) string {
	const most = 40
	shown := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " "))
	switch {
	case len(shown) == 0:
		return "empty"
	case len(shown) > most:
		return string(shown[:most]) + "..."
	}
	return string(shown)
}
