package eval

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tetris/internal/text/clean"
	"tetris/internal/text/names"
)

// aimField is a number of a weights file's "aim", with its range.
type aimField struct {
	name      string
	value     *Value
	low, high Value
}

// aim lists what a network was trained to want, by the names in its file.
type aim []aimField

const mostReward = 16 * One

// optionalField is left out of a file while it is zero.
const optionalField = "sees_chain"

func (a *Rewards) fields() aim {
	return aim{
		{"no_clear", &a.Clears[0], -mostReward, mostReward},
		{"single", &a.Clears[1], -mostReward, mostReward},
		{"double", &a.Clears[2], -mostReward, mostReward},
		{"triple", &a.Clears[3], -mostReward, mostReward},
		{"tetris", &a.Clears[4], -mostReward, mostReward},
		{"attack", &a.Attack, -mostReward, mostReward},
		{"dug", &a.Dug, -mostReward, mostReward},
		{"death", &a.Death, -4 * mostReward, 0},
		{"discount", &a.Discount, 1, One},
		{"caution", &a.Caution, 0, 4 * One},
	}
}

func (a *DeepRewards) fields() aim {
	return append(a.Rewards.fields(), aim{
		{"any_attack", &a.AnyAttack, -mostReward, mostReward},
		{"perfect_clear", &a.Perfect, -mostReward, mostReward},
		{"points", &a.Points, -mostReward, mostReward},
		{"tick", &a.Tick, -One, One},
		{"attacked", &a.Attacked, 0, One / 2},
		{optionalField, &a.SeesChain, 0, 1},
	}...)
}

// Set changes fields by their names in a weights file, and checks them all.
func (a *Rewards) Set(values map[string]Value) error { return a.fields().set(values) }

// Set changes fields by their names in a weights file, and checks them all.
func (a *DeepRewards) Set(values map[string]Value) error { return a.fields().set(values) }

func (fields aim) set(values map[string]Value) error {
	var known []string
	for _, field := range fields {
		known = append(known, field.name)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		i, err := names.Find("aim field", name, known)
		if err != nil {
			return err
		}
		*fields[i].value = values[name]
	}
	for _, field := range fields {
		if *field.value < field.low || *field.value > field.high {
			return fmt.Errorf("aim.%s is %d: it must be from %d to %d, with %d as 1.0", field.name, *field.value, field.low, field.high, One)
		}
	}
	return nil
}

// read takes every field from a file.
func (fields aim) read(file map[string]json.RawMessage) error {
	for _, field := range fields {
		if _, ok := file[field.name]; !ok && field.name != optionalField {
			return fmt.Errorf("aim.%s is missing", field.name)
		}
	}
	values := map[string]Value{}
	for name, text := range file {
		value, err := strconv.ParseInt(string(text), 10, 32)
		if err != nil {
			return fmt.Errorf("aim.%s must be a whole number, with %d as 1.0", clean.Word(name), One)
		}
		values[name] = Value(value)
	}
	return fields.set(values)
}

func (fields aim) json() string {
	var pairs []string
	for _, field := range fields {
		if field.name != optionalField || *field.value != 0 {
			pairs = append(pairs, fmt.Sprintf("%q: %d", field.name, *field.value))
		}
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
