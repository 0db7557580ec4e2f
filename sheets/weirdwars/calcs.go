package weirdwars

import (
	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

const automaticFire = "Automatic fire"

var (
	totalArg    = rule.Int(sheets.Whole("total", "Attack total").Needed())
	gunsArg     = rule.Int(sheets.Whole("guns", "Linked guns").AtLeast(1).AtMost(1000).Or("1"))
	roundsArg   = rule.Int(sheets.Whole("rounds", "Rounds").AtLeast(1).Or("10"))
	targetACArg = rule.Int(sheets.Whole("ac", "Target's AC").Needed())
	groupArg    = rule.Flag(sheets.Flag("group", "A group's hits, added up").Or("false"))
)

var fireCalcs = []sheets.Action{
	{
		Key:   "burst",
		Label: "Burst",
		Group: automaticFire,
		Help:  "One hit at the AC, and one more for each full 5 over.",
		Run:   calcBurst,
		Args:  []sheets.Spec{totalArg.Spec, targetACArg.Spec, roundsArg.Or("3")},
	},
	{
		Key:   "linked",
		Label: "Linked guns",
		Group: automaticFire,
		Help:  "+1 to hit for each gun after the first, which the total includes.",
		Run:   calcLinked,
		Args:  []sheets.Spec{gunsArg.Or("2"), totalArg.Spec, dcArg.Needed()},
	},
	{
		Key:   "suppress",
		Label: "Suppression",
		Group: automaticFire,
		Help:  "10 rounds on a 20-ft radius and its cone, after an attack against DC 10 + range.",
		Run:   calcSuppress,
		Args:  []sheets.Spec{roundsArg.Spec, gunsArg.Spec, groupArg.Spec},
	},
	{
		Key:   "spray",
		Label: "Spray",
		Group: automaticFire,
		Help:  "A full round, and 10 rounds on a 20-ft radius and its cone.",
		Run:   calcSpray,
		Args:  []sheets.Spec{roundsArg.Spec, gunsArg.Spec},
	},
}

var (
	damageArg    = rule.Int(sheets.Whole("damage", "Damage").AtLeast(0).Needed())
	reductionArg = rule.Int(sheets.Whole("dr", "Reduction").AtLeast(0).Needed())
	factorArg    = rule.Int(sheets.Whole("factor", "Enhancement needed").AtLeast(1).Or("1"))
	scopeArg     = rule.Decimal(sheets.Decimal("scope", "Magnification").AtLeast(0).Or("1"))
	incrementArg = rule.Int(sheets.Whole("range", "Range increment").In("ft").AtLeast(0).Needed())
)

var armorCalcs = []sheets.Action{
	{
		Key:   "penetrate",
		Label: "Penetration",
		Group: "Armor and scopes",
		Run:   calcPenetrate,
		Help:  "PV against damage reduction. Not for purely magical reduction, nor where an enhancement negates it.",
		Args: []sheets.Spec{
			damageArg.Spec,
			pvArg.Spec,
			reductionArg.Spec,
			factorArg.Spec,
		},
	},
	{
		Key:   "sneak_range",
		Label: "Sneak attack range",
		Group: "Armor and scopes",
		Run:   calcSneakRange,
		Help:  "30 ft for each power of the scope, up to the first range increment. Give 0 for a scoped weapon without its scope.",
		Args:  []sheets.Spec{scopeArg.Spec, incrementArg.Spec},
	},
}

func calcBurst(p *sheets.Play) error {
	hits := weirdwars.BurstHits(totalArg.Of(p), targetACArg.Of(p), roundsArg.Of(p))
	p.Report("hits", sheets.WholeValue(hits))
	p.Report("stray", sheets.FlagValue(hits == 0))
	if hits == 0 {
		p.Say("The whole burst misses, so there is stray fire.")
		return nil
	}
	p.Say("The burst scores %s, with no stray fire.", sheets.Count(hits, "hit"))
	if hits > 1 {
		p.Say("Extra hits may be walked to targets within 5 ft (a fourth within 10 ft) whose AC %d reaches, "+
			"none taking more than the first.", totalArg.Of(p))
	}
	return nil
}

func calcLinked(p *sheets.Play) error {
	guns := gunsArg.Of(p)
	hits, strays := weirdwars.Linked(guns, totalArg.Of(p), dcArg.Of(p))
	p.Report("bonus", sheets.WholeValue(weirdwars.LinkedBonus(guns)))
	p.Report("hits", sheets.WholeValue(hits))
	p.Report("stray_bursts", sheets.WholeValue(strays))
	p.Say("With %s at +%d, there %s and %s.",
		sheets.Count(guns, "linked gun"), weirdwars.LinkedBonus(guns), areOrIs(hits, "hit"), sheets.Count(strays, "stray burst"))
	return nil
}

func areOrIs(count int, noun string) string {
	if count == 1 {
		return "is " + sheets.Count(count, noun)
	}
	return "are " + sheets.Count(count, noun)
}

func calcSuppress(p *sheets.Play) error {
	save := saveAgainstFire(willSave, roundsArg.Of(p), gunsArg.Of(p), groupArg.Of(p))
	save.report(p)
	p.Say("%s. Whoever fails spends the round leaving it or taking full cover. Those who enter later do not save.", save)
	return nil
}

func calcSpray(p *sheets.Play) error {
	save := saveAgainstFire(reflexSave, roundsArg.Of(p), gunsArg.Of(p), false)
	save.report(p)
	p.Say("%s. Whoever fails suffers one single-shot attack.", save)
	if bonus := weirdwars.LinkedBonus(gunsArg.Of(p)); bonus > 0 {
		p.Say("Each of those attacks is at +%d.", bonus)
	}
	return nil
}

func calcPenetrate(p *sheets.Play) error {
	dealt, pool := weirdwars.Penetrate(damageArg.Of(p), pvArg.Of(p), reductionArg.Of(p), factorArg.Of(p))
	p.Report("damage", sheets.WholeValue(dealt))
	p.Report("pool_used", sheets.WholeValue(pool))
	p.Say("Of the %d damage, %d gets through. A spell's pool, such as Stoneskin's, loses %d.", damageArg.Of(p), dealt, pool)
	return nil
}

func calcSneakRange(p *sheets.Play) error {
	feet := weirdwars.SneakRange(scopeArg.Of(p), incrementArg.Of(p))
	p.Report("feet", sheets.WholeValue(feet))
	if feet == 0 {
		p.Say("There is no sneak attack: a scoped weapon needs its scope.")
		return nil
	}
	p.Say("A sneak attack reaches %d ft, after a full round of aiming.", feet)
	return nil
}
