package walk

import (
	"regexp"
	"strconv"
	"strings"
)

// idNames gives each id a name by the order in which it was first seen. Ids
// differ from run to run, but which things share one must not.
type idNames map[string]string

// shortestID keeps the short ids of the samples as they are.
const shortestID = 8

var idInFile = regexp.MustCompile(`"id": "([a-z2-7]+)"`)

// learn names the new ids in encoded files.
func (names idNames) learn(files string) {
	for _, match := range idInFile.FindAllStringSubmatch(files, -1) {
		id := match[1]
		if len(id) >= shortestID && names[id] == "" {
			names[strings.Clone(id)] = "#" + strconv.Itoa(len(names)+1)
		}
	}
}

// replace puts names in place of the known ids. It scans by hand because a regexp would take most of the walk's time.
func (names idNames) replace(text string) string {
	var replaced strings.Builder
	copied, wordStart := 0, 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) && isIDLetter(text[i]) {
			continue
		}
		if word := text[wordStart:i]; len(word) >= shortestID && names[word] != "" {
			replaced.WriteString(text[copied:wordStart])
			replaced.WriteString(names[word])
			copied = i
		}
		wordStart = i + 1
	}
	if copied == 0 {
		return text
	}
	return replaced.String() + text[copied:]
}

func isIDLetter(c byte) bool { return 'a' <= c && c <= 'z' || '2' <= c && c <= '7' }
