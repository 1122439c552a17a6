<script setup>
import 'codemirror-beautify/element';
import { ref } from 'vue';

const emit = defineEmits(['save']);
const text = ref('');
function save() {
  emit('save', text.value);
  text.value = '';
}
</script>

<template>
  <beautify-memo v-model="text" />
  <button @click="save">Save</button>
</template>
