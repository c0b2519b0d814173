package ghostlight.onnx;

import ghostlight.model.Keys;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32;

/**
 * A model's results by the hash of their input, so the file holds no text. Each record is a hash, a count, that many
 * floats and a checksum. The cache is only ever a help: one that cannot be read or written costs time and nothing else.
 */
final class VectorCache {
    private static final String FORMAT = "ghostlight vectors 1 ";
    private static final long MAX_BYTES = 256L << 20;
    private static final int MAX_FLOATS = 8192;
    private static final int HEAD = 2 * Long.BYTES + Integer.BYTES;

    private final Path file;
    private final byte[] header;
    private final Map<UUID, float[]> vectors = new HashMap<>();
    private final List<UUID> unsaved = new ArrayList<>();
    private boolean loaded;
    private boolean startOver;

    VectorCache(Path file, String modelStamp) {
        this.file = file;
        this.header = (FORMAT + modelStamp + "\n").getBytes(StandardCharsets.UTF_8);
    }

    Optional<float[]> get(List<String> input) {
        if (!loaded) {
            loaded = true;
            startOver = !load();
        }
        return Optional.ofNullable(vectors.get(hash(input)));
    }

    void put(List<String> input, float[] vector) {
        UUID key = hash(input);
        vectors.put(key, vector);
        unsaved.add(key);
    }

    void save() {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                // Another process may be saving too. Closing the channel releases the lock.
                if (channel.tryLock() != null) {
                    append(channel);
                }
            }
        } catch (IOException | OverlappingFileLockException e) {
            startOver = true;
        }
    }

    private void append(FileChannel channel) throws IOException {
        boolean anew = startOver || channel.size() == 0;
        if (anew) {
            channel.truncate(0).write(ByteBuffer.wrap(header));
        }
        channel.position(channel.size());
        for (UUID key : anew ? vectors.keySet() : unsaved) {
            channel.write(encoded(key, Objects.requireNonNull(vectors.get(key))));
        }
        unsaved.clear();
        startOver = false;
    }

    private ByteBuffer encoded(UUID key, float[] vector) {
        ByteBuffer bytes = ByteBuffer.allocate(HEAD + vector.length * Float.BYTES + Integer.BYTES);
        bytes.putLong(key.getMostSignificantBits())
                .putLong(key.getLeastSignificantBits())
                .putInt(vector.length);
        for (float value : vector) {
            bytes.putFloat(value);
        }
        // The header is in the sum, so a record that another process wrote for another model never counts.
        CRC32 sum = new CRC32();
        sum.update(header);
        sum.update(bytes.array(), 0, bytes.position());
        return bytes.putInt((int) sum.getValue()).flip();
    }

    /** Takes the records up to the first damaged one, and tells whether the file is sound. */
    private boolean load() {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
            long left = Files.size(file) - header.length;
            if (left > MAX_BYTES || !Arrays.equals(in.readNBytes(header.length), header)) {
                return false;
            }
            while (left > 0) {
                left -= readRecord(in);
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private int readRecord(DataInputStream in) throws IOException {
        UUID key = new UUID(in.readLong(), in.readLong());
        int count = in.readInt();
        if (count < 0 || count > MAX_FLOATS) {
            throw new IOException("Damaged count");
        }
        byte[] floats = new byte[count * Float.BYTES];
        in.readFully(floats);
        float[] vector = new float[count];
        ByteBuffer.wrap(floats).asFloatBuffer().get(vector);
        ByteBuffer expected = encoded(key, vector);
        if (in.readInt() != expected.getInt(expected.limit() - Integer.BYTES)) {
            throw new IOException("Damaged record");
        }
        vectors.put(key, vector);
        return expected.limit();
    }

    private static UUID hash(List<String> input) {
        ByteBuffer hash = ByteBuffer.wrap(Keys.sha256(String.join("\0", input).getBytes(StandardCharsets.UTF_8)));
        return new UUID(hash.getLong(), hash.getLong());
    }
}
