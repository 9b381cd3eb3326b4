// Package log silences the standard logger while prints are dropped.
package log

import (
	"io"
	"log"

	"etude/harness"
)

func init() {
	if harness.Quiet {
		log.SetOutput(io.Discard)
	}
}
