package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// unseenName is what the players are told of one whom they cannot see.
const unseenName = "Someone unseen"

// A numberedName is a name such as "Guard 2", in its parts. The number is 0 if it has none.
type numberedName struct {
	stem   string
	number int
}

func splitName(name string) numberedName {
	space := strings.LastIndexByte(name, ' ')
	number, err := strconv.Atoi(name[space+1:])
	if space < 0 || err != nil || number < 1 {
		return numberedName{stem: name}
	}
	return numberedName{name[:space], number}
}

// shownName is the name that the players would be given, before any gaps in its numbering are closed.
func (m *Member) shownName() numberedName {
	if m.alias != "" {
		return numberedName{m.alias, m.aliasNumber}
	}
	return splitName(m.Name())
}

// numberAlias gives a foe the next number under its alias when it is first seen, so that those seen before keep theirs.
func (t *step) numberAlias(m *Member) {
	if m.alias == "" || m.aliasNumber > 0 || !m.IsSeen() {
		return
	}
	last := 0
	for _, other := range t.members {
		if name := other.shownName(); name.stem == m.alias {
			last = max(last, name.number)
		}
	}
	m.aliasNumber = last + 1
}

// hasSecrets reports whether the players know anyone by other than their own name, or not at all.
func (s *Session) hasSecrets() bool {
	return slices.ContainsFunc(s.members, func(m *Member) bool { return m.secrecy != secrecy{} })
}

// PublicName is what the players call a member. Foes are numbered as though the unseen were not there,
// and one who is alone under an alias has no number.
func (s *Session) PublicName(m *Member) string {
	switch {
	case !m.IsSeen():
		return unseenName
	case !isFoe(m) || !s.hasSecrets():
		return m.Name()
	}
	name := m.shownName()
	if name.number == 0 {
		return name.stem
	}
	seen, withheld := s.numbered(name.stem)
	number := 0
	for _, other := range seen {
		own := other.shownName().number
		gaps, _ := slices.BinarySearch(withheld, own)
		number = max(number+1, own-gaps)
		if other.ID == m.ID {
			break
		}
	}
	if m.alias != "" && number <= 1 && len(seen) <= 1 {
		return name.stem
	}
	return name.stem + " " + strconv.Itoa(cmp.Or(number, name.number))
}

// numbered lists the foes who are seen under a stem, and the numbers under it that are kept from the players. Both go up.
func (s *Session) numbered(stem string) (seen []*Member, withheld []int) {
	for _, m := range s.members {
		if !isFoe(m) {
			continue
		}
		if own := splitName(m.Name()); m.alias != "" && own.stem == stem && own.number > 0 {
			withheld = append(withheld, own.number)
		}
		switch name := m.shownName(); {
		case name.stem != stem || name.number == 0:
		case m.IsSeen():
			seen = append(seen, m)
		default:
			withheld = append(withheld, name.number)
		}
	}
	slices.SortStableFunc(seen, func(a, b *Member) int { return cmp.Compare(a.shownName().number, b.shownName().number) })
	slices.Sort(withheld)
	return seen, withheld
}

// closeNumbering renumbers the foes who come after any who have left with a number that the players never saw.
// A gap there would give those away.
func (t *step) closeNumbering(left []*Member) error {
	unknown := slices.DeleteFunc(slices.Clone(left), func(m *Member) bool { return m.secrecy == secrecy{} })
	if len(unknown) == 0 {
		return nil
	}
	for _, m := range t.members {
		own, gaps := splitName(m.Name()), 0
		for _, gone := range unknown {
			if name := splitName(gone.Name()); name.stem == own.stem && name.number > 0 && name.number < own.number {
				gaps++
			}
		}
		name := own.stem + " " + strconv.Itoa(own.number-gaps)
		if gaps == 0 || m.foe == nil || !m.hasSheet() || slices.Contains(names(t.members), name) {
			continue
		}
		renamed, err := m.Sheet.Set(sheets.Edit{Key: sheets.KeyName, Text: name})
		if err != nil {
			return err
		}
		t.say("%s is now %s, so that the players see no gap.", m.Name(), name)
		m.Sheet = renamed
	}
	return nil
}
