// Package lineage names the versions of a sheet, and says which of them a copy descends from.
//
// A run is the saves that are made one after another in one place, which is one file on one
// computer. A version is named by its run and its number in that run. To descend from a version
// is to descend from those before it in the run, so a copy needs only one mark for each run.
package lineage

import (
	"crypto/rand"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// mostRuns bounds a file's growth. Forgetting the oldest costs only a merge with a copy that old.
const mostRuns = 200

// A Mark names one version. The zero Mark names none.
type Mark struct {
	Run  string
	Save int
}

// A mark is used in file names, so it has only letters, digits and a dash.
var markPattern = regexp.MustCompile(`^([a-z0-9]{1,24})-([1-9][0-9]{0,8})$`)

// ParseMark reads what Mark.String writes.
func ParseMark(text string) (mark Mark, ok bool) {
	parts := markPattern.FindStringSubmatch(text)
	if parts == nil {
		return Mark{}, false
	}
	save, err := strconv.Atoi(parts[2])
	return Mark{Run: parts[1], Save: save}, err == nil
}

func (m Mark) String() string {
	if m.Run == "" {
		return ""
	}
	return m.Run + "-" + strconv.Itoa(m.Save)
}

// A Lineage is the latest mark of each run that a copy descends from. Its last mark names the
// copy itself. It is never changed in place.
type Lineage []Mark

// Parse reads what Strings writes. It passes over what is not a mark, since a sheet is whole without it.
func Parse(texts []string) Lineage {
	var l Lineage
	for _, text := range texts[max(0, len(texts)-mostRuns):] {
		if mark, ok := ParseMark(text); ok {
			l = l.endingIn(mark)
		}
	}
	return l
}

// Strings writes each mark.
func (l Lineage) Strings() []string {
	texts := make([]string, len(l))
	for i, mark := range l {
		texts[i] = mark.String()
	}
	return texts
}

// Last names the copy itself.
func (l Lineage) Last() Mark {
	if len(l) == 0 {
		return Mark{}
	}
	return l[len(l)-1]
}

// Has reports whether the copy is that version, or descends from it.
func (l Lineage) Has(mark Mark) bool { return l.savesIn(mark.Run) >= mark.Save }

// Covers reports whether the copy descends from all that another does.
func (l Lineage) Covers(other Lineage) bool {
	return !slices.ContainsFunc(other, func(mark Mark) bool { return !l.Has(mark) })
}

// Join returns the lineage of a copy that has taken in another.
func (l Lineage) Join(other Lineage) Lineage {
	joined := l
	for _, mark := range other {
		if !l.Has(mark) {
			joined = joined.endingIn(mark)
		}
	}
	return joined
}

// Meet returns what two copies both descend from.
func (l Lineage) Meet(other Lineage) (common Lineage) {
	for _, mark := range l {
		if saves := min(mark.Save, other.savesIn(mark.Run)); saves > 0 {
			common = append(common, Mark{Run: mark.Run, Save: saves})
		}
	}
	return common
}

// Beyond returns the marks that another copy does not descend from.
func (l Lineage) Beyond(other Lineage) Lineage { return slices.DeleteFunc(slices.Clone(l), other.Has) }

// Unjoin takes back a Join with other, which was made when the lineage was as in before.
func (l Lineage) Unjoin(other, before Lineage) Lineage {
	var kept Lineage
	for _, mark := range l {
		if other.Has(mark) && !before.Has(mark) {
			mark.Save = before.savesIn(mark.Run)
		}
		if mark.Save > 0 {
			kept = append(kept, mark)
		}
	}
	return kept
}

// Next returns the lineage of a new version, saved in a place over the version named replaced.
// It goes on with that version's run if the run is this place's, and otherwise starts one.
func (l Lineage) Next(place string, replaced Mark) Lineage {
	const randomLetters = 5
	if strings.HasPrefix(replaced.Run, place) {
		return l.endingIn(Mark{Run: replaced.Run, Save: max(replaced.Save, l.savesIn(replaced.Run)) + 1})
	}
	return l.endingIn(Mark{Run: place + strings.ToLower(rand.Text()[:randomLetters]), Save: 1})
}

func (l Lineage) savesIn(run string) int {
	for _, mark := range l {
		if mark.Run == run {
			return mark.Save
		}
	}
	return 0
}

func (l Lineage) endingIn(last Mark) Lineage {
	others := slices.DeleteFunc(slices.Clone(l), func(mark Mark) bool { return mark.Run == last.Run })
	return append(others[max(0, len(others)+1-mostRuns):], last)
}
