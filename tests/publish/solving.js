// Plays a challenge's solution through the lab's own state, training and goals.
([key, solutions]) => {
  const { course, state: actions, training, survey, goals } = modules;
  const setup = course.setupNamed(key);
  let state = actions.opened(setup);
  const verdict = (goal) => {
    const findings = survey.findingsOf(setup, state, false);
    const values = goal.bounds.map((bound) => [bound.measure, goals.measured(setup, findings, bound)]);
    return { isMet: goals.isMet(setup, findings, goal), values };
  };
  const opening = setup.goals.map(verdict);
  return setup.goals.map((goal, place) => {
    state = actions.begun(state, goal);
    const before = verdict(goal);
    for (const { settings, networks, train, input, off } of solutions[place]) {
      for (const [name, value] of Object.entries(settings)) state = actions.changed(setup, state, name, value);
      if (networks) {
        const made = networks.map((one) => ({ ...one, parameters: Float64Array.from(one.parameters) }));
        state = actions.edited(state, made);
      }
      state = { ...state, input: input ?? state.input, off: off ?? state.off };
      if (input && setup.bench === "digits") state.pixels = input.flatMap((d) => modules.digits.picture(setup, d));
      if (!train) continue;
      const run = new training.Run(setup, state);
      const until = state.step + train;
      while (run.step < until && !run.isOver) run.advance();
      state = { ...state, ...run.progress };
    }
    return { opening: opening[place], before, after: verdict(goal) };
  });
}
