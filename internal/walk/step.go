package walk

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
)

// The parts of what is seen at a step. Each has its own hash.
const (
	outcomePart = iota // whether a call was refused; its dice, facts and hits
	cellsPart
	statusPart // also a session's order, round, clock and members
	oddsPart
	partCount
)

var partNames = [partCount]string{"outcome", "cells", "status", "odds"}

const (
	hashLength = 3
	separator  = " | "
)

// A Step is one call, or a batch of calls on the same sheet, and all that is compared afterwards.
type Step struct {
	Chapter string
	Call    string
	Answer  string // "done" and the facts, "refused" or "avoided"
	Parts   [partCount]string
}

// Line is the step as a fixture has it: the hashes, the call and the answer.
// Those two are cut short, and the outcome's hash covers them in full.
func (s Step) Line() string {
	var hashes strings.Builder
	for i, text := range s.Parts {
		if i == outcomePart {
			text += s.Call + s.Answer
		}
		sum := sha256.Sum256([]byte(text))
		hashes.WriteString(base64.RawURLEncoding.EncodeToString(sum[:])[:hashLength])
	}
	return hashes.String() + " " + clip(s.Call, 56) + separator + clip(s.Answer, 36)
}

// Dump is the whole step, as text.
func (s Step) Dump() string {
	var dump strings.Builder
	fmt.Fprintf(&dump, "%s%s%s\n", s.Call, separator, s.Answer)
	for i, text := range s.Parts {
		if text != "" {
			fmt.Fprintf(&dump, "-- %s\n%s", partNames[i], text)
		}
	}
	return dump.String()
}

// DifferingParts names the parts whose hashes differ between two of a fixture's lines.
func DifferingParts(a, b string) (names []string) {
	for i, name := range partNames {
		from, to := i*hashLength, (i+1)*hashLength
		if len(a) < to || len(b) < to || a[from:to] != b[from:to] {
			names = append(names, name)
		}
	}
	return names
}

func clip(text string, most int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	return strings.TrimSpace(string(letters[:min(most, len(letters))]))
}
