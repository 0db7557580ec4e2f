package weirdwars

// A Feat is one of the feats on offer.
type Feat struct {
	Name      string
	Modifiers []string
	// Rule names what it does that no modifier can say, if anything.
	Rule string
	// ForOne is "weapon" or "skill" if one must be chosen.
	ForOne      string
	Situational bool
	Needs       Needs
	Notes       string
}

// Needs are what a character should have to take a feat. Any may be zero.
type Needs struct {
	BAB     int
	Ability string
	Score   int
	Feat    string
}

// Numbers for feats.
const (
	PointBlankRange      = 30 // ft
	PointBlankBonus      = 1
	SpecializationDamage = 2
	MostExpertise        = 5
)

// FeatsAt is how many feats a human has by a level: two at the first, and one more at each third.
func FeatsAt(level int) int {
	if level < 1 {
		return 0
	}
	return 2 + level/3
}

// DoubledThreat is the lowest face that threatens a critical once the range is doubled: 19 becomes 17.
func DoubledThreat(lowest int) int { return max(2, 21-2*(21-lowest)) }

// FarShot is a range increment under that feat.
func FarShot(increment int, thrown bool) int {
	if thrown {
		return 2 * increment
	}
	return increment * 3 / 2
}
