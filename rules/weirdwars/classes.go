package weirdwars

// A Progression is how fast a class's attack bonus or save grows.
type Progression string

// Attacks are Full, Medium or Poor. Saves are Good or Poor.
const (
	Full   Progression = "full"
	Medium Progression = "medium"
	Good   Progression = "good"
	Poor   Progression = "poor"
)

// BennieXP is what a bennie is worth when cashed in.
const BennieXP = 500

// AttackBonus is what the levels of one class give.
func (p Progression) AttackBonus(level int) int {
	switch p {
	case Full:
		return level
	case Medium:
		return level * 3 / 4
	case Poor:
		return level / 2
	default:
		return 0
	}
}

// SaveBonus is what the levels of one class give.
func (p Progression) SaveBonus(level int) int {
	switch {
	case p == Good && level > 0:
		return 2 + level/2
	case p == Poor:
		return level / 3
	}
	return 0
}

// FullAttack lists the bonus of each attack in a round: one more, 5 lower, at a
// base attack bonus of +6, +11 and +16.
func FullAttack(bab, first int) []int {
	bonuses := []int{first}
	for _, at := range []int{6, 11, 16} {
		if bab >= at {
			bonuses = append(bonuses, first-5*len(bonuses))
		}
	}
	return bonuses
}

// XPFor is the experience that a level needs.
func XPFor(level int) int { return 500 * level * (level - 1) }

// LevelFor is the level that experience has earned.
func LevelFor(xp int) int {
	level := 1
	for XPFor(level+1) <= xp {
		level++
	}
	return level
}

// SkillPoints is what the levels of one class give. The very first level gives four times as many.
func SkillPoints(perLevel, intModifier, levels int, firstClass bool) int {
	if firstClass && levels > 0 {
		levels += 3
	}
	return max(1, perLevel+intModifier) * levels
}

// MaxRanks is the most ranks that a skill should have.
func MaxRanks(level int, classSkill bool) float64 {
	if classSkill {
		return float64(level + 3)
	}
	return float64(level+3) / 2
}

// RankCost is the skill points that ranks take: double outside the class.
func RankCost(ranks float64, classSkill bool) float64 {
	if classSkill {
		return ranks
	}
	return 2 * ranks
}

// LevelsPerIncrease is how often a score goes up by 1.
const LevelsPerIncrease = 4

// SynergyRanks in a skill add SynergyBonus to those that it helps.
const (
	SynergyRanks = 5
	SynergyBonus = 2
)

var helpers = map[string][]string{
	"Balance":     {"Tumble"},
	"Diplomacy":   {"Bluff", "Sense Motive"},
	"Intimidate":  {"Bluff"},
	"Jump":        {"Tumble"},
	"Pick Pocket": {"Bluff"},
	"Ride":        {"Handle Animal"},
	"Tumble":      {"Jump"},
}

// HelpedBy lists the skills that give this one synergy. The list must not be changed.
func (s Skill) HelpedBy() []string { return helpers[s.Name] }
