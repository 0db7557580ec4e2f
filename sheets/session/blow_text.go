package session

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"muster/sheets"
)

// In a file, each of a blow's hits is an action and its arguments: "damage amount=9 location=head".
// Spaces part the arguments and commas part the hits, so a value with either is escaped as in a URL: "part=Left%20arm".

// readBlows returns stored blows with their hits read.
func readBlows(stored []Blow) []Blow {
	blows := slices.Clone(stored)
	for i := range blows {
		blows[i].hits = readHits(blows[i].storedHits)
	}
	return blows
}

func readHits(texts []string) []sheets.Call {
	hits := make([]sheets.Call, len(texts))
	for i, text := range texts {
		hits[i] = readCall(text)
	}
	return hits
}

func readCall(text string) sheets.Call {
	action, args, _ := strings.Cut(text, " ")
	call := sheets.Call{Action: action, Args: sheets.Given{}}
	for arg := range strings.FieldsSeq(args) {
		key, value, _ := strings.Cut(arg, "=")
		call.Args[key] = unescape(value)
	}
	return call
}

func writeHits(hits []sheets.Call) []string {
	texts := make([]string, len(hits))
	for i, hit := range hits {
		texts[i] = writeCall(hit)
	}
	return texts
}

func writeCall(call sheets.Call) string {
	words := []string{call.Action}
	for _, key := range slices.Sorted(maps.Keys(call.Args)) {
		words = append(words, key+"="+escape(call.Args[key]))
	}
	return strings.Join(words, " ")
}

// escape leaves alone any value that would be read back as it is.
func escape(value string) string {
	isSeparator := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
	if strings.ContainsFunc(value, isSeparator) || unescape(value) != value {
		return url.PathEscape(value)
	}
	return value
}

// unescape leaves alone what is no escape, such as "50%".
func unescape(value string) string {
	if plain, err := url.PathUnescape(value); err == nil {
		return plain
	}
	return value
}
