package main

import (
	"context"
	"iter"
)

// lookahead is how many finished documents each job may hold while an earlier, slower one is awaited.
const lookahead = 4

// inOrder runs work on up to jobs items at a time, and yields the results in the items' order.
// It reads only a few items ahead, so memory stays flat however many there are.
func inOrder[Item, Result any](ctx context.Context, jobs int, items iter.Seq[Item], work func(context.Context, Item) Result) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		pending := make(chan chan Result, lookahead*jobs)
		running := make(chan struct{}, jobs)
		go func() {
			defer close(pending)
			for item := range items {
				result := make(chan Result, 1)
				select {
				case pending <- result:
				case <-ctx.Done():
					return
				}
				running <- struct{}{}
				go func() {
					result <- work(ctx, item)
					<-running
				}()
			}
		}()
		for result := range pending {
			if !yield(<-result) {
				return
			}
		}
	}
}
