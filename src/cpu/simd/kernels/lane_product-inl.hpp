// Products through tiles, with a member to a lane, suit any layout.

template <class T>
HWY_NOINLINE void multiply_lanes(const GemmProblem& problem, std::int64_t first,
                                 std::int64_t last) {
  const LaneProduct<T> product{static_cast<int>(problem.c.rows), static_cast<int>(problem.c.cols),
                               static_cast<int>(problem.a.cols), narrow<T>(problem.alpha),
                               narrow<T>(problem.beta)};
  const std::int64_t elements =
      (product.rows + product.cols) * product.depth + product.rows * product.cols;
  const int groups = groups_per_block<T>(elements / 2, longest_block(problem.batch, first, last));
  const int members = groups * kLanes<T>;
  Scratch a_scratch(Slot::kA);
  Scratch b_scratch(Slot::kB);
  Scratch c_scratch(Slot::kC);
  const Tile<T> a_tile = make_tile<T>(a_scratch, product.rows, product.depth, groups);
  const Tile<T> b_tile = make_tile<T>(b_scratch, product.depth, product.cols, groups);
  const Tile<T> c_tile = make_tile<T>(c_scratch, product.rows, product.cols, groups);
  Stage<T> a(problem.batch, problem.a, a_tile);
  Stage<T> b(problem.batch, problem.b, b_tile);
  const Stage<T> c(problem.batch, problem.c, c_tile);
  for_each_block(problem.batch, first, last, members, [&](Block block) {
    a.load_unless_held(block, members);
    b.load_unless_held(block, members);
    if (product.beta != T{}) c.load(block);
    for (int group = 0; group < groups_of<T>(block); ++group) {
      product.run(a_tile.group(group), b_tile.group(group), c_tile.group(group));
    }
    c.store(block);
  });
}
