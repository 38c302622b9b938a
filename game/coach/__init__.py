"""Tips, luck or mistake, the review and the finish: the solver proves, the fair player judges."""
