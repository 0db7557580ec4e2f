package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// find returns the members that a user has named: by name, number or id, as a comma
// list of those, or as party, foes or all. Each comes once, in the order named.
// One who has yet to arrive is found only if named alone, and not as one of a side or of all.
func (s *Session) find(who string) ([]*Member, error) {
	return s.findAmong(who, func(m *Member) bool { return !m.isAwaited() })
}

// findEvenAwaited is find for what concerns the seats, as against what happens in the fight.
func (s *Session) findEvenAwaited(who string) ([]*Member, error) {
	return s.findAmong(who, func(*Member) bool { return true })
}

func (s *Session) findAmong(who string, inGroups func(*Member) bool) ([]*Member, error) {
	if len(s.members) == 0 {
		return nil, errors.New("there is nobody in the session")
	}
	parts := []string{who}
	if strings.Contains(who, ",") && len(s.called(who)) == 0 { // a name may have a comma in it
		parts = strings.Split(who, ",")
	}
	var found []*Member
	for _, part := range parts {
		members, err := s.findPart(strings.TrimSpace(part), inGroups)
		if err != nil {
			return nil, err
		}
		found = append(found, members...)
	}
	return s.withoutRepeats(found), nil
}

// findOne is find for exactly one member.
func (s *Session) findOne(who string) (*Member, error) {
	found, err := s.find(who)
	if err != nil {
		return nil, err
	}
	if len(found) > 1 {
		return nil, tooMany(who, found)
	}
	return found[0], nil
}

func tooMany(who string, found []*Member) error {
	return fmt.Errorf("%q is %d members, and only one is wanted", who, len(found))
}

// withIDs is find for a typed request.
func (s *Session) withIDs(ids []string) ([]*Member, error) {
	found := make([]*Member, len(ids))
	for i, id := range ids {
		found[i] = s.Member(id)
		if found[i] == nil {
			return nil, errors.New("that member is no longer in the session")
		}
	}
	return s.withoutRepeats(found), nil
}

func (s *Session) withoutRepeats(members []*Member) []*Member {
	if len(members) < 2 {
		return members
	}
	seen := make([]bool, len(s.members))
	return slices.DeleteFunc(members, func(m *Member) bool {
		repeated := seen[m.index]
		seen[m.index] = true
		return repeated
	})
}

func sortByJoining(members []*Member) {
	slices.SortFunc(members, func(a, b *Member) int { return cmp.Compare(a.index, b.index) })
}

func (s *Session) findPart(who string, inGroups func(*Member) bool) ([]*Member, error) {
	if m := s.Member(who); m != nil {
		return []*Member{m}, nil
	}
	switch word := strings.ToLower(who); word {
	case "all":
		if all := s.where(inGroups); len(all) > 0 {
			return all, nil
		}
		return nil, errors.New("nobody has arrived yet")
	case string(sheets.Party), string(sheets.Foes):
		if side := s.where(func(m *Member) bool { return m.side == word && inGroups(m) }); len(side) > 0 {
			return side, nil
		}
		return nil, fmt.Errorf("there is nobody among the %s", word)
	}
	if number, err := strconv.Atoi(who); err == nil {
		if number < 1 || number > len(s.members) {
			return nil, fmt.Errorf("there is no member %d: the last is number %d", number, len(s.members))
		}
		return s.members[number-1 : number], nil
	}
	return s.findByName(who)
}

// findByName takes a whole name, or else whole words of one.
func (s *Session) findByName(who string) ([]*Member, error) {
	found := s.called(who)
	if len(found) == 0 {
		words := wordsOf(who)
		found = s.where(func(m *Member) bool { return strings.Contains(wordsOf(m.Name()), words) })
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("there is no member called %q%s", who, sheets.Suggest(who, names(s.members)))
	case 1:
		return found, nil
	}
	choices := make([]string, len(found))
	for i, m := range found {
		choices[i] = fmt.Sprintf("%d for %s", m.index+1, m.Name())
	}
	return nil, fmt.Errorf("%q is ambiguous, so give a number: %s", who, sheets.OneOf(choices))
}

func wordsOf(name string) string { return " " + strings.Join(sheets.FoldedWords(name), " ") + " " }

func (s *Session) called(name string) []*Member {
	return s.where(func(m *Member) bool { return sheets.SameName(m.Name(), name) })
}

// Who names members for an argument, in a way that outlasts any renaming.
func Who(members ...*Member) string { return strings.Join(idsOf(members), ",") }

func idsOf(members []*Member) []string {
	ids := make([]string, len(members))
	for i, m := range members {
		ids[i] = m.ID
	}
	return ids
}
