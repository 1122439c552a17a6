export const TYPED = 'Dentist\n\n• move the appointment\n• ask about the bill';
export const LIST = '- move the appointment\n- ask about the bill';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const review = (scope) => scope.getByRole('region', { name: 'Beautify preview' });

/** The lines that an editor draws, which for a short memo is all of it. */
export const shownText = (scope) =>
  scope
    .locator('.cm-line')
    .evaluateAll((lines) =>
      lines.map((line) => (line.querySelector('.cm-placeholder') ? '' : line.textContent)).join('\n'),
    );

export async function beautifyAndAccept(scope) {
  await button(scope, 'Beautify').click();
  await button(scope, 'Accept').click();
}
