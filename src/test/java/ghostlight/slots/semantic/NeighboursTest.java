package ghostlight.slots.semantic;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.onnx.Embedder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NeighboursTest {
    private static final int SIZE = 384;

    private final Random random = new Random(1);
    private final Neighbours<Integer> index = new Neighbours<>();

    @Test
    void findsTheOneNearVectorAmongThousands() {
        List<float[]> vectors = new ArrayList<>();
        for (int item = 0; item < 5_000; item++) {
            vectors.add(blurred(new float[SIZE]));
            index.add(item, vectors.get(item));
        }

        for (int item = 0; item < vectors.size(); item += 100) {
            assertThat(index.near(blurred(vectors.get(item)), 0.5))
                    .extracting(Neighbours.Near::item)
                    .containsExactly(item);
        }
    }

    @Test
    void ofManyCopiesGivesAFewWithTheLatestFirst() {
        float[] vector = blurred(new float[SIZE]);
        for (int item = 0; item < 2_000; item++) {
            index.add(item, vector);
        }

        assertThat(index.near(vector, 0.5))
                .extracting(Neighbours.Near::item)
                .startsWith(1_999, 1_998)
                .hasSizeLessThan(100);
    }

    /** With noise of about its own length, which leaves a cosine near 0.7. */
    private float[] blurred(float[] vector) {
        float[] noisy = new float[SIZE];
        for (int at = 0; at < SIZE; at++) {
            noisy[at] = (float) (vector[at] + random.nextGaussian() / Math.sqrt(SIZE));
        }
        return Embedder.ofLengthOne(noisy);
    }
}
