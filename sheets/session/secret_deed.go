package session

import (
	"slices"
	"strings"
	"unicode"

	"muster/sheets"
)

// A seenDeed is a member's action as the players know it. Nothing in it has a name that is kept from them.
type seenDeed struct {
	*acted
	// who and whom are the actor and the targets, by their public names.
	who  string
	whom []string
	// told is the account under those names. Where that would give away the unseen, there is only the outline: "miss".
	told    sheets.Account
	outline string
	// fates say how each fared, if several of its targets are seen.
	fates []line
}

// seeDeeds has what the players know of each of the step's deeds. It lacks those of which they know nothing.
func (t *step) seeDeeds() map[*acted]*seenDeed {
	deeds := map[*acted]*seenDeed{}
	for i, e := range t.events {
		deed, isDeed := e.(*acted)
		if !isDeed {
			continue
		}
		if seen := t.see(deed, deed.actor.performanceAt(i)); seen != nil {
			deeds[deed] = seen
		}
	}
	return deeds
}

// see returns nil if the players know nothing of a deed. There is a performance of it only if the session has secrets.
func (s *Session) see(deed *acted, performed *performance) *seenDeed {
	seen := &seenDeed{acted: deed, who: s.PublicName(deed.actor), whom: s.publicNames(seenAmong(deed.targets))}
	isUnseen := func(m *Member) bool { return !m.IsSeen() }
	isRenamed := func(m *Member) bool { return s.PublicName(m) != m.Name() }
	switch {
	case isUnseen(deed.actor) && !slices.ContainsFunc(seenAmong(deed.targets), func(m *Member) bool { return !isFoe(m) }):
		return nil
	case isUnseen(deed.actor) || slices.ContainsFunc(deed.allies, isUnseen):
		seen.outline = deed.outline()
	case len(deed.targets) > 1 && slices.ContainsFunc(deed.targets, isUnseen):
		seen.outline = deed.outline()
	case !slices.ContainsFunc(slices.Concat([]*Member{deed.actor}, deed.allies, deed.targets), isRenamed):
		seen.told = deed.account
	case performed == nil:
		return nil
	default:
		told, err := performed.underPublicNames(s)
		if err != nil {
			return nil // to tell nothing gives nothing away
		}
		seen.told, seen.whom = told, s.publicNames(deed.targets)
	}
	if len(seenAmong(deed.targets)) > 1 && len(deed.account.Hits) > 0 {
		seen.fates = s.fatesOf(deed.volley())
	}
	return seen
}

func (d *seenDeed) isLanding() bool { return d.before != nil }

// verdict says what came of it, and never what it was against.
func (d *seenDeed) verdict() string {
	if d.outline != "" {
		return d.outline
	}
	return d.told.Title()
}

// title is "Al on Bo: Knife: miss".
func (d *seenDeed) title() string {
	who := d.who
	if allies := len(seenAmong(d.allies)); allies > 0 && d.actor.IsSeen() {
		who += " and " + sheets.Count(allies, "other")
	}
	return titleOfDeed(d.who, who, d.whom, d.verdict())
}

// text is all that there is to tell, which may have a foe's numbers in it.
func (d *seenDeed) text() string {
	switch {
	case d.outline != "":
		return sheets.FullStop(d.title())
	case d.automatic:
		return d.told.News()
	}
	return d.told.Text()
}

// outcome is the deed for the log of one of the party.
func (d *seenDeed) outcome() sheets.Outcome {
	outcome := d.told.Outcome()
	outcome.Text = d.text()
	if d.outline != "" {
		outcome.Title = d.title()
	}
	return outcome
}

// titleOfDeed is given the actor's name alone, and then with any allies.
func titleOfDeed(actor, who string, targets []string, verdict string) string {
	startsVerdict := func(name string) bool {
		rest, starts := strings.CutPrefix(verdict, name)
		return starts && strings.IndexFunc(rest, unicode.IsLetter) != 0 // "Al" does not start "Alpine axe"
	}
	switch {
	case len(targets) == 0:
		return who + ": " + verdict
	case startsVerdict(actor) || slices.ContainsFunc(targets, startsVerdict):
		return verdict
	}
	return who + " on " + namesOrCount(targets) + ": " + verdict
}

// namesOrCount names a few targets, and counts any more.
func namesOrCount(targets []string) string {
	const mostNamed = 3
	if len(targets) > mostNamed {
		return sheets.Count(len(targets), "target")
	}
	return commaList(targets).String()
}
