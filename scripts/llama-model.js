// Writes a tiny language model with seeded random weights. It talks nonsense, but llama.cpp serves it over
// the real protocol. Usage: node scripts/llama-model.js tiny.gguf
import { writeFileSync } from 'node:fs';

const EMBEDDING = 64;
const FEED_FORWARD = 128;
const ALIGNMENT = 32;
const GGUF_TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, byte: 6 };
const CHAT_TEMPLATE =
  "{% for message in messages %}{{ '<|im_start|>' + message.role + '\\n' + message.content + '<|im_end|>\\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}";

// `bias` is added to a token's logit. Stray bytes would be invalid UTF-8, which the server answers with a 500.
const NEVER = -30;
const range = (length) => Array.from({ length }, (_, index) => index);
const TOKENS = [
  { text: '<unk>', type: 'unknown', bias: NEVER },
  { text: '<s>', type: 'control', bias: NEVER },
  { text: '<|im_end|>', type: 'control', bias: 1.5 },
  { text: '<|im_start|>', type: 'control', bias: NEVER },
  ...range(256).map((byte) => ({
    text: `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
    type: 'byte',
    bias: byte === 10 ? 1 : NEVER,
  })),
  ...range(95)
    .map((index) => String.fromCharCode(32 + index))
    .map((char) => ({ text: char === ' ' ? '▁' : char, type: 'normal', bias: /[ ,"]/.test(char) ? 1.5 : 0 })),
];

let seed = 1;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return (2 * seed) / 2_147_483_647 - 1;
}

function tensor(name, shape, valueAt = () => 0.05 * random()) {
  const [columns, rows = 1] = shape;
  const values = Float32Array.from(range(columns * rows), (at) =>
    valueAt(at % columns, Math.floor(at / columns)),
  );
  return { name: `${name}.weight`, shape, data: Buffer.from(values.buffer) };
}

// The architecture has no bias, so the first dimension of every embedding is a large constant that serves as
// one. After RMS normalisation it is close to the square root of the embedding's length.
const TENSORS = [
  tensor('token_embd', [EMBEDDING, TOKENS.length], (column) => (column === 0 ? 20 : random())),
  tensor('output', [EMBEDDING, TOKENS.length], (column, token) =>
    column === 0 ? TOKENS[token].bias / Math.sqrt(EMBEDDING) : 0.5 * random(),
  ),
  ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => tensor(name, [EMBEDDING], () => 1)),
  ...['q', 'k', 'v', 'output'].map((name) => tensor(`blk.0.attn_${name}`, [EMBEDDING, EMBEDDING])),
  ...['gate', 'up'].map((name) => tensor(`blk.0.ffn_${name}`, [EMBEDDING, FEED_FORWARD])),
  tensor('blk.0.ffn_down', [FEED_FORWARD, EMBEDDING]),
];

const METADATA = [
  ['general.architecture', 'string', 'llama'],
  ['llama.context_length', 'uint32', 8192],
  ['llama.embedding_length', 'uint32', EMBEDDING],
  ['llama.feed_forward_length', 'uint32', FEED_FORWARD],
  ['llama.block_count', 'uint32', 1],
  ['llama.attention.head_count', 'uint32', 2],
  ['llama.attention.layer_norm_rms_epsilon', 'float32', 1e-5],
  ['tokenizer.chat_template', 'string', CHAT_TEMPLATE],
  ['tokenizer.ggml.model', 'string', 'llama'],
  ['tokenizer.ggml.tokens', 'string', TOKENS.map(({ text }) => text)],
  ['tokenizer.ggml.token_type', 'int32', TOKENS.map(({ type }) => TOKEN_TYPE[type])],
  ['tokenizer.ggml.bos_token_id', 'uint32', 1],
  ['tokenizer.ggml.eos_token_id', 'uint32', 2],
  // With a prefix, the server cannot start a grammar.
  ['tokenizer.ggml.add_space_prefix', 'bool', false],
];

const encode = {
  uint32: (value) => Buffer.from(Uint32Array.of(value).buffer),
  int32: (value) => Buffer.from(Int32Array.of(value).buffer),
  uint64: (value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer),
  float32: (value) => Buffer.from(Float32Array.of(value).buffer),
  bool: (value) => Buffer.of(Number(value)),
  string: (value) => Buffer.concat([encode.uint64(Buffer.byteLength(value)), Buffer.from(value)]),
};

function entry([key, type, value]) {
  const tag = encode.uint32(GGUF_TYPE[type]);
  if (!Array.isArray(value)) return [encode.string(key), tag, encode[type](value)];
  return [
    encode.string(key),
    encode.uint32(GGUF_TYPE.array),
    tag,
    encode.uint64(value.length),
    ...value.map(encode[type]),
  ];
}

/** Every tensor's size is a multiple of the alignment, so they lie end to end. */
function tensorInfo({ name, shape }, index) {
  const offset = TENSORS.slice(0, index).reduce((sum, { data }) => sum + data.length, 0);
  const float32 = encode.uint32(0);
  return [
    encode.string(name),
    encode.uint32(shape.length),
    ...shape.map(encode.uint64),
    float32,
    encode.uint64(offset),
  ];
}

const [path] = process.argv.slice(2);
if (!path) throw new Error('Name the file to write, such as tiny.gguf.');
const header = Buffer.concat([
  Buffer.from('GGUF'),
  encode.uint32(3),
  encode.uint64(TENSORS.length),
  encode.uint64(METADATA.length),
  ...METADATA.flatMap(entry),
  ...TENSORS.flatMap(tensorInfo),
]);
const padding = Buffer.alloc((ALIGNMENT - (header.length % ALIGNMENT)) % ALIGNMENT);
writeFileSync(path, Buffer.concat([header, padding, ...TENSORS.map(({ data }) => data)]));
