package ghostlight.onnx;

import ghostlight.model.Message;
import ghostlight.model.Progress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A model that computes each input once, and is loaded only when an input is new. */
final class CachedModel implements AutoCloseable {
    // Far more than the model reads; a longer text would only keep the tokenizer busy.
    private static final int MAX_CHARS = 4000;
    private static final int SAVE_EVERY = 2000;

    private final ModelFiles files;
    private final VectorCache cache;
    private @Nullable Network network;

    CachedModel(ModelFiles files, Path cacheFile) {
        this.files = files;
        this.cache = new VectorCache(cacheFile, files.stamp());
    }

    /** Each input is one text or two. */
    synchronized List<float[]> run(List<List<String>> inputs, Message stage, Progress progress) {
        List<List<String>> texts = inputs.stream()
                .map(input -> input.stream().map(CachedModel::readable).toList())
                .toList();
        List<List<String>> missing = texts.stream()
                .distinct()
                .filter(input -> cache.get(input).isEmpty())
                .toList();
        for (int start = 0; start < missing.size(); start += SAVE_EVERY) {
            List<List<String>> part = missing.subList(start, Math.min(missing.size(), start + SAVE_EVERY));
            AtomicInteger done = new AtomicInteger(start);
            progress.report(stage, (double) start / missing.size());
            try {
                network().run(part, (vector, position) -> {
                    cache.put(part.get(position), vector);
                    progress.report(stage, (double) done.incrementAndGet() / missing.size());
                });
            } finally {
                cache.save();
            }
        }
        return texts.stream().map(input -> cache.get(input).orElseThrow()).toList();
    }

    // The round trip replaces half a surrogate pair, which the native tokenizer cannot take.
    private static String readable(String text) {
        String start = text.substring(0, Math.min(text.length(), MAX_CHARS));
        return new String(start.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }

    private Network network() {
        if (network == null) {
            network = Network.load(files);
        }
        return network;
    }

    @Override
    public synchronized void close() {
        if (network != null) {
            network.close();
            network = null;
        }
    }
}
