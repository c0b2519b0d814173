package ghostlight.store.graphiti;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.database.Row;
import ghostlight.text.FullDates;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Values;
import org.neo4j.driver.types.IsoDuration;
import org.neo4j.driver.types.Point;

/** Neo4j's properties as a {@link Row} and back, each with the type that it had. */
final class Properties {
    static final String TIME = "datetime";
    static final String TEXTS = "list-of-string";
    static final String VECTOR = "list-of-float";

    private static final String LIST = "list-of-";
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Typed(String type, String text) {}

    private Properties() {}

    static Row toRow(Map<String, Object> properties) {
        Map<String, String> values = new HashMap<>();
        Map<String, String> types = new HashMap<>();
        properties.forEach((name, value) -> {
            Typed typed = typed(value);
            values.put(name, typed.text());
            if (!(value instanceof String)) {
                types.put(name, typed.type());
            }
        });
        return new Row(values, types);
    }

    static Map<String, Object> of(Row row) {
        Map<String, Object> properties = new HashMap<>();
        row.values()
                .forEach((name, text) -> properties.put(name, value(row.types().getOrDefault(name, "string"), text)));
        return properties;
    }

    static String time(Instant instant) {
        return instant.atZone(ZoneOffset.UTC).toString();
    }

    static String vector(float[] numbers) {
        return typed(IntStream.range(0, numbers.length)
                        .mapToObj(i -> (double) numbers[i])
                        .toList())
                .text();
    }

    /** A time of any type that Graphiti's versions have written; UTC unless it names a zone. */
    static Optional<Instant> instant(@Nullable Object value) {
        return value instanceof ZonedDateTime time
                ? Optional.of(time.toInstant())
                : Optional.ofNullable(value).flatMap(other -> FullDates.instant(other.toString()));
    }

    static Optional<Instant> instant(Row row, String column) {
        return row.get(column).flatMap(text -> instant(value(row.types().getOrDefault(column, "string"), text)));
    }

    private static Typed typed(Object value) {
        if (value instanceof List<?> list) {
            List<Typed> items = list.stream().map(Properties::typed).toList();
            return new Typed(
                    items.isEmpty() ? TEXTS : LIST + items.get(0).type(),
                    JSON.valueToTree(items.stream().map(Typed::text).toList()).toString());
        }
        if (value instanceof byte[] bytes) {
            return new Typed("bytes", Base64.getEncoder().encodeToString(bytes));
        }
        if (value instanceof IsoDuration span) {
            return new Typed(
                    "duration", span.months() + " " + span.days() + " " + span.seconds() + " " + span.nanoseconds());
        }
        if (value instanceof Point point) {
            return new Typed("point", point.srid() + " " + point.x() + " " + point.y() + " " + point.z());
        }
        String type = switch (value.getClass().getSimpleName()) {
            case "String" -> "string";
            case "Long" -> "integer";
            case "Double" -> "float";
            case "Boolean" -> "boolean";
            case "ZonedDateTime" -> TIME;
            case "LocalDateTime" -> "local-datetime";
            case "LocalDate" -> "date";
            case "OffsetTime" -> "time";
            case "LocalTime" -> "local-time";
            default -> throw unknown(value.getClass().getSimpleName());
        };
        return new Typed(type, value.toString());
    }

    private static Object value(String type, String text) {
        if (type.startsWith(LIST)) {
            try {
                return JSON.readTree(text)
                        .valueStream()
                        .map(item -> value(type.substring(LIST.length()), item.asText()))
                        .toList();
            } catch (JsonProcessingException e) {
                throw unknown(type);
            }
        }
        return switch (type) {
            case "string" -> text;
            case "integer" -> Long.valueOf(text);
            case "float" -> Double.valueOf(text);
            case "boolean" -> Boolean.valueOf(text);
            case TIME -> ZonedDateTime.parse(text);
            case "local-datetime" -> LocalDateTime.parse(text);
            case "date" -> LocalDate.parse(text);
            case "time" -> OffsetTime.parse(text);
            case "local-time" -> LocalTime.parse(text);
            case "bytes" -> Base64.getDecoder().decode(text);
            case "duration" ->
                duration(Stream.of(text.split(" ")).mapToLong(Long::parseLong).toArray());
            case "point" ->
                point(Stream.of(text.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray());
            default -> throw unknown(type);
        };
    }

    private static IsoDuration duration(long[] parts) {
        return Values.isoDuration(parts[0], parts[1], parts[2], (int) parts[3]).asIsoDuration();
    }

    private static Point point(double[] parts) {
        int system = (int) parts[0];
        return (Double.isNaN(parts[3])
                        ? Values.point(system, parts[1], parts[2])
                        : Values.point(system, parts[1], parts[2], parts[3]))
                .asPoint();
    }

    private static GhostlightException unknown(String type) {
        return new GhostlightException(Message.of("graphiti.unknownType", type));
    }
}
