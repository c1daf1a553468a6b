package stored

import "encoding/json"

// salvage decodes JSON without the members and the entries of lists that cannot be decoded.
func salvage[T any](text json.RawMessage) (value T) {
	const deepest = 4 // No file nests its lists deeper, and a damaged one must not take long.
	decodes := func(text json.RawMessage) bool { return json.Unmarshal(text, new(T)) == nil }
	if good, ok := prune(text, decodes, deepest); ok {
		_ = json.Unmarshal(good, &value) // It has just been tried.
	}
	return value
}

// prune returns the part of a value that fits, and whether there is one.
func prune(value json.RawMessage, fits func(json.RawMessage) bool, depth int) (json.RawMessage, bool) {
	if ok := fits(value); ok || depth == 0 {
		return value, ok
	}
	var (
		entries []json.RawMessage
		members map[string]json.RawMessage
	)
	switch {
	case json.Unmarshal(value, &entries) == nil:
		good := []json.RawMessage{}
		for _, entry := range entries {
			if fits(join([]json.RawMessage{entry})) {
				good = append(good, entry)
			}
		}
		value = join(good)
	case json.Unmarshal(value, &members) == nil:
		for name, member := range members {
			alone := func(part json.RawMessage) bool { return fits(join(map[string]json.RawMessage{name: part})) }
			if good, ok := prune(member, alone, depth-1); ok {
				members[name] = good
			} else {
				delete(members, name)
			}
		}
		value = join(members)
	}
	return value, fits(value)
}

func join[Parts []json.RawMessage | map[string]json.RawMessage](parts Parts) json.RawMessage {
	text, _ := json.Marshal(parts) // The parts came out of valid JSON.
	return text
}
