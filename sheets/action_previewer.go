package sheets

// A Previewer is Document.Preview for a button, which previews one call on one version of a sheet after another.
// It reads the arguments again only where they may have come to mean something else. It is not for several goroutines.
type Previewer struct {
	given  Given
	parsed *parsedArgs // nil until the arguments have been read without an error
}

// NewPreviewer returns a Previewer for arguments that must not change afterwards.
func NewPreviewer(given Given) *Previewer { return &Previewer{given: given} }

// Preview says whether one of a sheet's actions is possible with the arguments, and how likely it is to succeed.
func (p *Previewer) Preview(doc *Document, action *Action) Preview {
	args, err := p.args(doc, action)
	if err == nil && action.Allowed != nil {
		err = action.Allowed(args)
	}
	if misread := args.misread(); misread != nil {
		err = misread
	}
	if err != nil || action.Chance == nil || args.lacksAny() {
		return Preview{Refusal: err}
	}
	if chance := action.Chance(args); chance != NoRoll {
		return Preview{Refusal: args.misread(), Chance: Some(chance)}
	}
	return Preview{Refusal: args.misread()}
}

func (p *Previewer) args(doc *Document, action *Action) (Args, error) {
	if p.parsed == nil || !isShared(p.parsed.specs, action.Args) {
		args, err := action.parse(doc, p.given)
		p.parsed = args.parsed
		return args, err
	}
	p.parsed.action, p.parsed.undeclared = action.Key, ""
	for i := range p.parsed.specs {
		// Only a row depends on the sheet.
		if spec := &p.parsed.specs[i]; spec.Kind == KindRow {
			err := p.parsed.values[i].parse(doc, spec)
			if err != nil {
				return Args{}, err
			}
		}
	}
	return Args{p.parsed}, nil
}

// isShared reports whether two slices are one and the same, or both empty.
func isShared[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }
