<script setup>
import { attachBeautify } from 'codemirror-beautify/textarea';
import { ref, watchPostEffect } from 'vue';

const emit = defineEmits(['save']);
const text = ref('');
const box = ref();
watchPostEffect((onCleanup) => onCleanup(attachBeautify(box.value).destroy));
function save() {
  emit('save', text.value);
  text.value = '';
}
</script>

<template>
  <textarea ref="box" v-model="text" />
  <button @click="save">Save</button>
</template>
