// On the CPU, a member's team is one thread. Each backend includes this after its numbers.

struct OneThread {
  template <class Body>
  void each(int first, int last, const Body& body) const {
    for (int i = first; i < last; ++i) body(i);
  }

  template <class Body>
  void once(const Body& body) const {
    body();
  }

  template <class Condition>
  bool any(Condition condition) const {
    return numbers::any(condition);
  }

  template <class Real>
  int least(Real whole_number) const {
    return numbers::least(whole_number);
  }

  template <class Real>
  int most(Real whole_number) const {
    return numbers::most(whole_number);
  }
};
