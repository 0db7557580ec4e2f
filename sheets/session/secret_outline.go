package session

import (
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

const noHarm = "no harm"

// resistedKey is the argument of a hit whose condition may be resisted. The target's own roll tells what comes of that.
const resistedKey = "condition"

// outline is what came of a deed for those of its targets who are seen. It has the weapon, if its wielder is seen.
func (e *acted) outline() string {
	harm := e.volley().seenHarm()
	if weapon := e.weapon(); weapon != "" && e.actor.IsSeen() {
		return weapon + ": " + harm
	}
	return harm
}

// weapon is the one of the actor's that heads the account's title, or "". The rest of that title may count the unseen.
func (e *acted) weapon() string {
	for _, weapon := range e.actor.Sheet.OptionsFor(sheets.WeaponArg) {
		if strings.HasPrefix(e.account.Title(), weapon.Label+": ") {
			return weapon.Label
		}
	}
	return ""
}

// sureHitsOn lists the hits on the target at a place, but for those that may be resisted.
func (v volley) sureHitsOn(place int) (hits []sheets.Call) {
	for _, hit := range v.hits {
		if hit.Target == place && hit.Args[resistedKey] == "" {
			hits = append(hits, hit.Call)
		}
	}
	return hits
}

// harmTo is "9 damage, On fire" or "no harm".
func (v volley) harmTo(place int) string {
	return sheets.NameOr(harmTitle{target: v.targets[place], hits: v.sureHitsOn(place)}.String(), noHarm)
}

// seenHarm sums up what is done to the targets who are seen: "9 damage", "9 damage each" or "up to 18 damage".
func (v volley) seenHarm() string {
	var harms []string
	most := 0
	for place, target := range v.targets {
		if target.IsSeen() {
			harms, most = append(harms, v.harmTo(place)), max(most, totalDamage(v.sureHitsOn(place)))
		}
	}
	kinds := slices.Compact(slices.Sorted(slices.Values(harms)))
	kindsOfHarm := slices.DeleteFunc(slices.Clone(kinds), func(harm string) bool { return harm == noHarm })
	switch {
	case len(kindsOfHarm) == 0:
		return noHarm
	case len(harms) == 1:
		return harms[0]
	case len(kinds) == 1:
		return harms[0] + " each"
	case most > 0:
		return "up to " + strconv.Itoa(most) + " damage"
	}
	return sheets.Listed(kindsOfHarm...)
}

// fatesOf has a line for each target who is seen: "Al: saved, 4 damage."
func (s *Session) fatesOf(v volley) (fates []line) {
	verdicts := map[int]string{}
	for _, mark := range v.marks {
		verdicts[mark.Target] = mark.Verdict
	}
	for place, target := range v.targets {
		if target.IsSeen() {
			fates = append(fates, line{who: s.PublicName(target), said: sheets.Listed(verdicts[place], v.harmTo(place)) + "."})
		}
	}
	return fates
}

// blasted is a blast, for the players. The GM's story has it already.
type blasted struct {
	volley
	damage int
}

func (*blasted) tell(*story) {}

// seenBlast is nil unless the step has a blast that catches someone who is seen.
func (t *step) seenBlast() *blasted {
	for _, e := range t.events {
		if blast, isBlast := e.(*blasted); isBlast && len(seenAmong(blast.targets)) > 0 {
			return blast
		}
	}
	return nil
}

// inPublic says how each fared, and then what came of any rolls that their wounds called for.
func (e *blasted) inPublic(s *Session, rolls []*seenDeed) (title, text string) {
	lines := s.fatesOf(e.volley)
	for _, roll := range rolls {
		if roll.isLanding() {
			lines = append(lines, roll.verdictLine())
		}
	}
	caught := namesOrCount(s.publicNames(seenAmong(e.targets)))
	return blastLabel + " on " + caught + ": " + strconv.Itoa(e.damage) + " damage", joinLines(slices.Compact(lines))
}
