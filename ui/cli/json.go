package cli

import (
	"cmp"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"traitsmith/rules/fight"
)

type jsonLine interface {
	report | oddsReport | rollReport | chancesReport | importReport | fight.Result | dayReport |
		tableRollReport | tableOddsReport | tablesReport
}

// printJSON prints one line. Every chance and every other fraction in it is rounded.
func printJSON[T jsonLine](r *run, line T) {
	rounding := json.MarshalToFunc(func(encoder *jsontext.Encoder, fraction float64) error {
		return encoder.WriteToken(jsontext.Float(rounded(fraction)))
	})
	text, err := json.Marshal(line,
		jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false), json.WithMarshalers(rounding))
	if err == nil {
		_, err = r.Output.Write(append(text, '\n'))
	}
	r.unwritten = cmp.Or(r.unwritten, err)
}

// rounded keeps twelve places, so that 0.8 is not printed as 0.7999999999999999.
func rounded(fraction float64) float64 {
	nearest, _ := strconv.ParseFloat(strconv.FormatFloat(fraction, 'f', 12, 64), 64) // it has just been written
	return nearest
}
