package weirdwars

import (
	"cmp"
	"slices"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// A volley is what one attack roll came to.
type volley struct {
	roll attackRoll
	// isJudged is set unless the WM is to say whether it hit.
	isJudged, isCritical bool
	hits                 []hit
}

type hit struct{ place, damage int }

func (v volley) damage() (total int) {
	for _, h := range v.hits {
		total += h.damage
	}
	return total
}

// fire rolls to hit the first quarry, then each hit's damage, then any sneak attack, and last any critical.
func (s shot) fire(p *sheets.Play, quarries []quarry) (fired volley, err error) {
	first := quarries[0]
	fired.roll, err = s.roll(p, first)
	if err != nil {
		return volley{}, err
	}
	fired.isJudged = first.ac.Known || !fired.roll.hit
	fired.hits = s.deal(fired.roll, quarries)
	if nearby := s.nearby(); nearby.damage() != 0 && fired.roll.hit {
		p.Say("The target is %s.", nearby)
	}
	for i := range fired.hits {
		fired.hits[i].damage, err = s.rollDamage(p)
		if err != nil {
			return volley{}, err
		}
	}
	if len(fired.hits) > 0 {
		err = s.worsenFirstHit(p, first, &fired)
		if err != nil {
			return volley{}, err
		}
		for _, h := range fired.hits {
			struck := slices.IndexFunc(quarries, func(at quarry) bool { return at.place == h.place })
			s.inflict(p, h, quarries[struck].sheet)
		}
	}
	if s.mode == burst && first.sheet != nil {
		s.mark(p, fired, quarries)
	}
	return fired, nil
}

// deal shares the hits round the quarries from the first, passing over any whose AC the roll does not reach.
func (s shot) deal(roll attackRoll, quarries []quarry) []hit {
	if !roll.hit {
		return nil
	}
	if s.mode != burst || !quarries[0].ac.Known {
		return []hit{{place: quarries[0].place}}
	}
	reached := []int{quarries[0].place}
	for _, other := range quarries[1:] {
		if roll.Die+s.check(other).Bonus >= other.ac.N {
			reached = append(reached, other.place)
		}
	}
	hits := make([]hit, max(1, weirdwars.BurstHits(roll.Total(), roll.DC, s.rounds())))
	for i := range hits {
		hits[i].place = reached[i%len(reached)]
	}
	return hits
}

// rollDamage gives at least 1, unless the weapon does none.
func (s shot) rollDamage(p *sheets.Play) (int, error) {
	if s.weapon.damage == "" {
		return 0, nil
	}
	rolled, err := p.Roll(s.by.damageDice(s.weapon, s.nearby().damage()), s.weapon.Called()+" damage")
	p.Say("Damage %s.", rolled.AtLeast(1))
	return max(1, rolled.Total), err
}

// details are what a target's "damage" action needs to know of the weapon.
func (s shot) details() sheets.Given {
	details := sheets.Given{
		modernArg.Key: strconv.FormatBool(!s.weapon.melee),
		pvArg.Key:     strconv.Itoa(s.by.ModifiedInRow(s.weapon, "weapons.pv", s.weapon.pv.N)),
	}
	if s.bypass {
		details[bypassArg.Key] = "true"
	}
	return details
}

// worsenFirstHit adds a sneak attack and a critical to it, so that it is still one blow.
func (s shot) worsenFirstHit(p *sheets.Play, at quarry, fired *volley) error {
	sneak, err := s.rollSneak(p)
	if err != nil {
		return err
	}
	fired.hits[0].damage += sneak
	fired.isCritical, err = s.confirmCritical(p, at, fired.roll)
	if err != nil || !fired.isCritical {
		return err
	}
	_, multiplier := s.by.threatRange(s.weapon)
	for range multiplier - 1 {
		more, err := s.rollDamage(p)
		if err != nil {
			return err
		}
		fired.hits[0].damage += more
	}
	return nil
}

func (s shot) rollSneak(p *sheets.Play) (int, error) {
	if !s.sneak {
		return 0, nil
	}
	increment := cmp.Or(s.by.increment(s.weapon), s.feet.N)
	if reach := weirdwars.SneakRange(cmp.Or(s.weapon.scope.N, 1), increment); s.feet.N > reach {
		p.Say("A sneak attack reaches only %d ft, so it adds nothing.", reach)
		return 0, nil
	}
	rolled, err := p.Roll(s.by.sneakDice, "Sneak attack damage")
	p.Say("Sneak attack %s.", rolled.AtLeast(0))
	return max(0, rolled.Total), err
}

func (s shot) confirmCritical(p *sheets.Play, at quarry, roll attackRoll) (bool, error) {
	if !s.weapon.threat.Known || at.sheet != nil && !at.sheet.creature.isAlive() {
		return false, nil
	}
	if lowest, _ := s.by.threatRange(s.weapon); roll.Die < lowest {
		return false, nil
	}
	if !at.ac.Known {
		p.Say("If that hits, it threatens a critical.")
		return false, nil
	}
	second, err := roll.Roll(p.Dice, "To confirm a critical")
	switch {
	case p.IsOutOfDice(err):
		p.Say("Warning: that threatens a critical, but the dice ended before the second d20, so it is a plain hit.")
		return false, nil
	case err != nil:
		return false, err
	case second.Passed():
		p.Say("It is a critical: %s.", second)
	default:
		p.Say("It is no critical: %s.", second)
	}
	return second.Passed(), nil
}

// mark gives each quarry its line in the table of the outcome.
func (s shot) mark(p *sheets.Play, fired volley, quarries []quarry) {
	taken := make(map[int]int, len(fired.hits))
	for _, h := range fired.hits {
		taken[h.place]++
	}
	for i, at := range quarries {
		total := number{N: fired.roll.Die + s.check(at).Bonus, Known: fired.roll.Die > 0}
		mark := sheets.Mark{Target: at.place, Roll: total, Verdict: sheets.Count(taken[at.place], "hit")}
		switch {
		case taken[at.place] == 0:
			mark.Verdict, mark.Spared = "missed", true
		case i == 0 && fired.isCritical:
			mark.Verdict += ", critical"
		}
		p.Mark(mark)
	}
}

func (v volley) report(p *sheets.Play, weapon string) {
	hits, damage := sheets.WholeValue(len(v.hits)), v.damage()
	switch {
	case !v.isJudged:
		hits = sheets.Value{Kind: sheets.KindWhole, Blank: true}
		p.Headline(sheets.Neutral, "%s: %d to hit, for %d", weapon, v.roll.Total(), damage)
	case len(v.hits) == 0:
		p.Headline(sheets.Bad, "%s: miss", weapon)
	case len(v.hits) > 1:
		p.Headline(sheets.Good, "%s: %d hits for %d in all", weapon, len(v.hits), damage)
		p.Say("That is %d hits, for %d in all.", len(v.hits), damage)
	case v.isCritical:
		p.Headline(sheets.Good, "%s: a critical for %d", weapon, damage)
	default:
		p.Headline(sheets.Good, "%s: 1 hit for %d", weapon, damage)
	}
	p.Report("total", sheets.WholeValue(v.roll.Total()))
	p.Report("hits", hits)
	p.Report("damage", sheets.WholeValue(damage))
	p.Report("critical", sheets.FlagValue(v.isCritical))
}
