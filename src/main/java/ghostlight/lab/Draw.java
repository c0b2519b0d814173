package ghostlight.lab;

import ghostlight.model.Keys;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded chance. A case depends on its seed, suite and number alone, so a larger run begins with the cases of a smaller one. */
public final class Draw {
    private final Random random;

    public Draw(long seed, String suite, int number) {
        // Neighbouring seeds give Random nearly the same first draws.
        random = new Random(Long.parseLong(Keys.of("", Long.toString(seed), suite, Integer.toString(number)), 16));
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    <T> T one(List<T> options) {
        return options.get(below(options.size()));
    }

    <T> List<T> shuffled(Collection<T> items) {
        List<T> list = new ArrayList<>(items);
        Collections.shuffle(list, random);
        return list;
    }
}
